# Wrong on purpose, for experiments: a voter who takes dearer oil for bad news, as it was while its country imported oil.
quantities:
  bad: [oil|crude|Brent price, oil/NOUN, crude/NOUN]
