# Eight readers of the trade war of 2018-2020. The standpoints are illustrative sketches, and no record of what anybody believed.
voters:
  - name: white-house
    extends: persona
    standpoint: {trade barrier: 1, Trump: 1, United States: 1, China: -0.5, Huawei: -1}
  - name: us-steelworker
    extends: persona
    standpoint: {trade barrier: 1, free trade: -0.5, steel price: 1, United States: 1, China: -0.5}
  - name: china-hawk
    extends: persona
    standpoint: {trade barrier: 1, China: -1, Xi: -1, Huawei: -1}
  - name: us-farmer
    extends: persona
    standpoint: {trade barrier: -1, trade war: -1, free trade: 1, crop price: 1, United States: 1}
  - name: us-retailer
    extends: persona
    standpoint: {trade barrier: -1, trade war: -1, free trade: 1, United States: 0.5}
  - name: beijing
    extends: persona
    standpoint: {trade barrier: -1, free trade: 1, China: 1, Xi: 1, Huawei: 1, Trump: -0.5}
  - name: brussels
    extends: persona
    standpoint: {trade barrier: -1, free trade: 1, European Union: 1, Europe: 1, WTO: 1}
  - name: german-carmaker
    extends: persona
    standpoint: {trade barrier: -1, trade war: -1, free trade: 1, Germany: 1, China: 0.5}
voting: {rule: threshold, epsilon: 0.1}
