# Six readers of the euro crisis. The standpoints are illustrative sketches, and no record of what anybody believed.
voters:
  - name: creditor-north
    extends: persona
    standpoint: {debt sharing: -1, bailout: -0.5, debt relief: -1, austerity: 1, inflation: -1, Germany: 1, Netherlands: 1}
  - name: bundesbanker
    extends: persona
    standpoint: {debt sharing: -1, quantitative easing: -1, austerity: 1, inflation: -1.5, interest rate: 0.5}
  - name: debtor-south
    extends: persona
    standpoint: {debt sharing: 1, bailout: 0.5, debt relief: 1, austerity: -1, Greece: 1, Spain: 1, Italy: 1, Portugal: 1}
  - name: federalist
    extends: persona
    standpoint: {debt sharing: 1, banking union: 1, fiscal union: 1, bailout: 1, European Union: 1, Eurozone: 1}
  - name: paris
    extends: persona
    standpoint:
      France: 1
      French president: 1
      # Its views change with its president.
      eurobond: [{value: -0.5, until: 2012-05-14}, {value: 1, from: 2012-05-15}]
      austerity: [{value: 0.5, until: 2012-05-14}, {value: -0.5, from: 2012-05-15}]
  - name: bondholder
    extends: persona
    standpoint: {debt relief: -1.5, bailout: 1, quantitative easing: 1, eurobond: 0.5}
voting: {rule: threshold, epsilon: 0.1}
