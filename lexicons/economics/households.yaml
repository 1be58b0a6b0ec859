# Words that a household reads differently from an investor. The file has no theme, so they count only in a
# text that shows some other sign of economics.
quantities:
  bad: [
    prices, bills, premiums, fees, charges/NOUN, contributions,
  ]
  good: [
    benefits, allowance, pension, pensions, spending money, pay/NOUN, salary, house|home|property price,
  ]
