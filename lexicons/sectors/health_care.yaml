# Health care: drugs, biotechnology, devices, providers and insurers. Read as an investor in the sector.
theme: finance

terms: [
  pharma, pharmaceutical, drugmaker, drug maker|company|candidate|pipeline, biotech, biotechnology, biopharma,
  biopharmaceutical, biologic, biosimilar, generic drug, generics, gene|cell therapy, immunotherapy,
  monoclonal antibody, oncology, mRNA, life sciences, medical device, medtech, diagnostics,
  clinical trial|stage, preclinical, pivotal trial|study, phase 1|2|3|I|II|III trial|study, topline data,
  placebo, FDA, USFDA, EMA, CHMP, MHRA, PDUFA, ANDA, new drug application, active pharmaceutical ingredient,
  contract research, hospital operator|chain, health insurer, managed care, pharmacy benefit,
  Medicare Advantage, telehealth,
]

quantities:
  good: [
    efficacy, overall survival, progression|disease|event free survival,
    survival|response|remission|cure rate, immune response, prescription|procedure|patient volume,
    drug|vaccine sales, reimbursement rate, bed occupancy, tolerability,
  ]
  mildly good: [
    patient enrolment|enrollment, market exclusivity, formulary coverage, patent life,
  ]
  bad: [
    medical loss|cost|care ratio, medical cost, readmission, toxicity, adverse event|reaction, side effect,
    disease progression, tumour|tumor size|growth|burden, viral load, relapse rate, risk of death,
    generic competition|erosion,
  ]

polarity:
  positive: [
    # Trials
    meet|hit|achieve ... endpoint, endpoint ... met, meet ... main|primary goal, clinically meaningful,
    safe and effective,
    # Regulators
    FDA|USFDA|EMA|MHRA|drug|marketing approval|clearance|nod,
    FDA|USFDA|EMA|MHRA approve|clear|authorise|authorize|ok, marketing authorisation|authorization,
    emergency use authorisation|authorization, breakthrough therapy|device, positive opinion,
    accelerated|tentative approval, lift|remove ... clinical hold, clinical hold ... lift|remove,
    blockbuster drug,
  ]
  mildly positive: [
    well tolerated, statistically significant, statistical significance, fast track designation|status,
    orphan drug designation|status, priority review, CE mark, label expansion, first in class,
    milestone payment, establishment inspection report, durable response,
  ]
  neutral: [
    # The illness a product treats is no news about its maker
    breast|lung|prostate|skin|blood|ovarian|pancreatic|colorectal cancer,
    cancer|pain|obesity|depression drug|treatment|therapy, heart|kidney|liver failure,
    rare|infectious|autoimmune|chronic disease, chronic|acute pain, weight|hearing|hair|vision loss,
    depressive|bipolar|anxiety disorder, critical|intensive|urgent|acute care, triple negative,
    gram positive|negative, double blind, unmet need, unmet medical need,
  ]
  mildly negative: [
    patent expiry|expiration, go off patent, loss of exclusivity, Form 483, safety signal,
    drug price control|cap, off label marketing,
  ]
  negative: [
    miss|fail ... endpoint, fail ... late|mid stage trial|study, trial|study failure, failed trial|study,
    clinical hold, complete response letter, refusal|refuse to file, futility, halt|discontinue ... study,
    black box warning, boxed warning, warning letter, import alert, official action indicated, patent cliff,
    drug|device recall, patient death, medical malpractice, no better than placebo,
    FDA|USFDA|EMA reject|rejection,
  ]
