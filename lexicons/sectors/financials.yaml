# Financials: banks, insurers, asset managers and payments. Read as an investor in the sector.
theme: finance

terms: [
  # Banks and payments
  lender, banking, retail|investment|commercial|savings|regional|private bank, building society, credit union,
  savings and loan, NBFC, microfinance, fintech, neobank, depositor, borrower, mortgage, credit|debit card,
  payment processor, interbank, securitisation, securitization, Basel III, Dodd Frank, stress test,
  risk weighted asset, FDIC, FCA, PRA, BaFin,
  # Insurance and asset management
  insurer, reinsurer, reinsurance, underwriter, underwriting, policyholder, actuarial, annuity,
  life|general insurance, Solvency II, asset|wealth|fund manager|management, hedge|mutual|pension fund,
  private equity, brokerage, broker dealer, clearing house,
]

quantities:
  good: [
    net interest income|margin, NII, NIM, interest|fee|commission|trading|premium income, trading revenue,
    advisory|underwriting fee, loan|deposit growth, loan book|demand|origination|volume,
    customer|retail|bank deposit, CASA ratio, asset|credit|loan quality,
    capital adequacy|ratio|buffer|cushion, tier 1|one capital|ratio, CET1, solvency ratio|margin,
    liquidity|provision coverage, assets under management, AUM, net new money, net inflow, written premium,
    premiums written, new business premium|value|margin, embedded value, underwriting profit|income|result,
    payment|card volume, loan recovery,
  ]
  mildly bad: [
    capital requirement|charge|surcharge, deposit cost|beta, cost of funds|deposits, redemptions,
    insurance claim, lapse rate, bank levy, value at risk, restructured loan|asset,
  ]
  bad: [
    non performing loan|asset|exposure, nonperforming loan|asset, NPL, NPA, NPAs,
    loan loss provision|reserve|charge, credit loss provision, provision for ... loan|credit loss,
    bad loan|debt provision, provisioning, credit cost, cost of risk, charge off, delinquency,
    delinquency|default rate, slippages, cost income ratio, cost to income ratio,
    combined|loss|claims|expense ratio, claims cost|inflation,
  ]

polarity:
  positive: [
    pass|clear ... stress test, well capitalised|capitalized, repay ... bailout|TARP, fortress balance sheet,
  ]
  mildly positive: [
    reserve|provision release, release ... provision, write back, banking licence|license approval,
    benign claims,
  ]
  neutral: [
    bad bank, catastrophe bond, property and casualty, accident|disability|liability insurance, death benefit,
    risk management|officer, distressed debt fund, loss adjuster,
  ]
  mildly negative: [
    subprime, reserve strengthening, loan forbearance, evergreening, too big to fail, net outflow,
    catastrophe|insured loss,
  ]
  negative: [
    sour|problem|delinquent loan, underwriting loss, fail ... stress test, capital shortfall|hole,
    undercapitalised, undercapitalized, deposit flight|outflow, mis selling, misselling, predatory lending,
    rogue trader, rate|Libor rigging, wilful|willful defaulter, prompt corrective action, zombie bank,
    freeze|suspend|halt|gate ... withdrawal|redemption,
  ]
  strongly negative: [
    bank run|failure|collapse, run on ... bank, failed bank,
  ]
