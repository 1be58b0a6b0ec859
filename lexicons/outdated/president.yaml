# Wrong on purpose, for experiments: a voter who missed the election of 2016.
roles:
  US president:
    aliases: [U.S.|American president, president of the United States]
    holders: [{is: Obama, from: 2009-01-20}]
