# Nouns whose polarity never drifts, whatever news an adaptive voter reads. Nor does that of a strongly polar entry, or of a quantity.
fixed: [
  war, warfare, invasion, attack, violence, terror, terrorism, murder, killing, death, massacre, genocide, famine, hunger, poverty,
  disease, epidemic, pandemic, injury, disaster, catastrophe, tragedy, accident, crime, fraud, corruption, bribery, theft, abuse,
  scandal, crisis, recession, depression, bankruptcy, default, collapse, failure, defeat, fear, panic,
  peace, ceasefire, truce, prosperity, success, victory, recovery, hope, health, safety, freedom,
]
