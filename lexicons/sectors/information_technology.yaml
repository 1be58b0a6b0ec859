# Information technology: software, services, chips and hardware. Read as an investor in the sector.
theme: finance

terms: [
  # Software and services
  software, SaaS, cloud computing|service|provider, hyperscaler, data centre|center,
  IT service|company|firm|sector|stock, outsourcing, systems integrator, ERP, CRM, cybersecurity,
  artificial intelligence, machine learning, generative AI, digital transformation, open source,
  operating system, tech company|firm|giant|stock|sector, Big Tech, Silicon Valley, Nasscom,
  # Chips and hardware
  semiconductor, chipmaker, chip maker|designer, microchip, microprocessor, foundry, fabless, wafer,
  lithography, nanometre, nanometer, DRAM, NAND, GPU, CPU, memory chip, circuit board, smartphone, handset,
  personal computer, mainframe, networking equipment, contract manufacturer, quantum computing,
]

quantities:
  good: [
    recurring revenue, ARR, cloud|subscription|licence|license|software revenue|sales, billings,
    net|revenue|dollar retention, renewal rate, remaining performance obligation, contract value,
    deal pipeline, IT|tech|technology|cloud spending|budget,
    chip|semiconductor|PC|smartphone|handset|server|iPhone sales|demand|shipment,
    wafer|production|manufacturing yield, fab utilisation|utilization, billing rate, average selling price,
    uptime, cloud adoption,
  ]
  mildly good: [
    memory|DRAM|NAND price, battery life, computing power, processing speed, attach rate, seat count,
    interoperability,
  ]
  mildly bad: [
    latency, channel|chip inventory, sales cycle, technical debt, visa fee|cost, power draw,
  ]
  bad: [
    attrition rate, employee|staff attrition, downtime, defect|error|failure rate, customer acquisition cost,
  ]

polarity:
  positive: [
    design|deal win, technological|technical breakthrough,
  ]
  mildly positive: [
    tape out, general availability, killer app, upgrade cycle, patent grant,
    patch|fix ... vulnerability|flaw|bug,
  ]
  neutral: [
    cutting|leading edge node, threat detection|intelligence|protection, fraud detection|prevention,
    data loss prevention, vulnerability management|scanning, fault tolerant|tolerance, zero trust,
    hard drive|disk, software|firmware upgrade, bug bounty, ransomware|malware protection,
    smart card|home|device|meter,
  ]
  mildly negative: [
    software bug, buggy, glitch, obsolete, obsolescence, vaporware, vapourware, inventory correction,
    entity list, malware, spyware, phishing,
  ]
  negative: [
    data|security breach|leak, data theft, cyberattack, cyber attack, ransomware, denial of service,
    security flaw|hole|vulnerability, zero day exploit|flaw, cloud|system|IT|server outage|failure|meltdown,
    chip|semiconductor|component shortage|glut, chip ban|curb, patent infringement, trade secret theft,
  ]
