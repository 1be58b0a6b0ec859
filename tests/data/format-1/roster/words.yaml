theme: trade
entities: {Kelmar: subject}
quantities: {good: [profit], bad: [loss]}
directions: {up: [rise], down: [narrow, fall]}
polarity: {negative: [scandal]}
negators: {-0.6: [not]}
hedges: {0.5: [may]}
