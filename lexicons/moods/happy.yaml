# Happy against sad.
polarity:
  strongly positive: [joy, joyful, joyous, overjoyed, elated, elation, ecstatic, euphoria, euphoric, jubilant, jubilation, thrilled,
    rejoice, bliss, over the moon, dream come true]
  positive: [happy, happiness, happily, glad, delight, delighted, delightful, cheer, cheerful, cheery, merry, jolly, celebrate,
    celebration, pleased, pleasure, enjoy, enjoyable, excited, exciting, excitement, upbeat, heartened, heartening, uplifting, feel-good,
    smile, laugh, laughter, fun, love, proud, triumph, triumphant, wonderful, fantastic, terrific, glorious, good|great|welcome news,
    high|good spirits, lift ... spirits|mood, toast/VERB, applaud, applause, bright spot]
  mildly positive: [hope, hopeful, optimism, optimistic, encouraging, encouraged, satisfied, satisfaction, contented, pleasant, nice,
    lucky, fortunate, welcome, hail/VERB, success, successful, succeed, win, winner, victory, bright, brighten, rosy, sunny, festive,
    promising, boon, windfall, bonanza, silver lining, relief, thankful, wellbeing, well-being, prosper, prosperity]
  mildly negative: [disappoint, disappointed, disappointing, disappointment, dissatisfied, discontent, regret, sorry, unfortunate,
    unlucky, pessimism, pessimistic, discouraged, discouraging, sour, darken, dim/VERB, hurt, pain, painful, suffer, struggle, hardship,
    setback, blow/NOUN, defeat/NOUN, failure, loser, victim, trouble, troubled, lonely, loneliness, die, death, bad news, worst]
  negative: [sad, sadly, sadness, sadden, unhappy, unhappiness, gloom, gloomy, glum, downbeat, grim, bleak, dismal, dire, sombre, somber,
    dismay, dismayed, upset/ADJ, distress, distressed, depressed, depressing, depression, dejected, despondent, demoralise, demoralize,
    dishearten, woe, woeful, plight, lament, bemoan, mourn, sorrow, weep, in tears, suffering, ordeal, doom, helpless, shame,
    dash ... hope|hopes, dark day|days, low ebb]
  strongly negative: [miserable, misery, despair, desperate, desperation, hopeless, grief, grieve, heartbreak, heartbroken, heartbreaking,
    anguish, agony, devastate, devastated, devastating, tragedy, tragic, catastrophe, catastrophic, disaster, disastrous]
  neutral: [happy hour|meal, distressed debt|asset]
