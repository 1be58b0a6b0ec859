"""Each slave, through the real parser and the shipped lexicons."""

import pytest


def parts(trace, text, role):
    return [text[item.start : item.end] for item in trace.evidence if item.role == role and item.start is not None]


def modified(trace, text, role):
    """The words of the frames that have a modifier in this role."""
    frames = {item.modifies for item in trace.evidence if item.role == role}
    heads = (item for item in trace.evidence if item.frame in frames and item.role in ("direction", "polarity"))
    return [text[item.start : item.end] for item in heads]


@pytest.mark.parametrize(
    ("text", "quantities", "polarity"),
    [
        ("Tessel's deficit shrank.", ["deficit"], "positive"),
        ("Tessel cut its dividend.", ["dividend"], "negative"),
        ("The dividend was cut by the board.", ["dividend"], "negative"),
        ("Tessel reported a rise in costs.", ["costs"], "negative"),
        ("Revenue and profit rose.", ["Revenue", "profit"], "positive"),
        ("Debt is expected to fall.", ["Debt"], "positive"),
        ("Tessel gains market share", ["market share"], "positive"),
        ("TESSEL COSTS SOAR", ["COSTS"], "negative"),
        ("Growth in unemployment slowed.", ["Growth", "unemployment"], "positive"),
        ("Unemployment improved.", ["Unemployment"], "positive"),
        ("Worries about a default have faded.", ["Worries"], "positive"),
        ("Costs came in above forecasts.", ["Costs"], "negative"),
        ("Hopes for a ceasefire dimmed.", ["Hopes"], "negative"),
        ("Fears over a trade war subside", ["Fears"], "positive"),
        ("Slump in sales slows", ["Slump", "sales"], "positive"),
        ("The risk of recession has grown.", ["recession"], "negative"),
        ("Tessel offset rising costs.", ["rising", "costs"], "positive"),
    ],
)
def test_quantity_times_direction(reader, text, quantities, polarity):
    trace = reader(text)
    assert (parts(trace, text, "quantity"), trace.ballot.polarity) == (quantities, polarity)


@pytest.mark.parametrize(
    ("text", "subject", "objects", "recipient"),
    [
        ("Merkel supports Eurobonds.", "Merkel", ["Eurobonds"], []),
        ("Eurobonds were rejected by Germany.", "Germany", ["Eurobonds"], []),
        ("Germany's support for Eurobonds is known.", "Germany", ["Eurobonds"], []),
        ("France criticised Italy and Spain.", "France", ["Italy", "Spain"], []),
        ("Germany gave Greece a loan.", "Germany", ["loan"], ["Greece"]),
        ("Germany gave a loan to Greece.", "Germany", ["loan"], ["Greece"]),
    ],
)
def test_arguments_of_actions(reader, text, subject, objects, recipient):
    trace = reader(text)
    assert set(parts(trace, text, "subject")) == {subject}
    assert (parts(trace, text, "object"), parts(trace, text, "recipient")) == (objects, recipient)


def test_facts_have_aliases_counts_and_a_hierarchy(reader):
    facts = {e.entry: e for e in reader("Angela Merkel flew to Madrid. Merkel spoke.").evidence if e.role == "entity"}
    assert facts["Merkel"].value == 2
    assert facts["Merkel"].note.startswith("Merkel > politician") and facts["Merkel"].note.endswith("subject")
    assert facts["Madrid"].note.startswith("Madrid > Spain") and "location" in facts["Madrid"].note


@pytest.mark.parametrize(
    ("text", "negated"),
    [
        ("Sales did not rise.", ["rise"]),
        ("Sales did not rise, but profit jumped.", ["rise"]),
        ("The chairman did not attend and profit jumped.", []),
        ("He did not comment. Profit jumped.", []),
        ("Tessel denied that it was insolvent.", ["insolvent"]),
        ("There was no recession.", ["recession"]),
        ("Neither sales nor margins improved.", ["improved", "improved"]),
        ("The year ended without a scandal.", ["scandal"]),
        ("Tessel failed to raise its profit.", ["raise"]),
        ("Sales not only rose but doubled.", []),
        ("Tessel does not expect profit to fall.", ["fall"]),
        ("He did not tell anyone that profit fell.", []),
        ("It has no exposure to the failed lender.", []),
        ("A default is now unlikely.", ["default"]),
        ("Economists predicted a recession, but it never arrived.", ["recession"]),
        ("Profit jumped, but Tessel gave no details.", []),
    ],
)
def test_negation_keeps_to_its_clause(reader, text, negated):
    assert modified(reader(text), text, "negation") == negated


@pytest.mark.parametrize(
    "hedged",
    ["Profit may fall.", "Profit is rumoured to fall.", "If demand holds, profit will fall.", "Will profit fall?"],
)
def test_uncertainty_damps(reader, hedged):
    assert reader("Profit will fall.").ballot.score < reader(hedged).ballot.score < 0


@pytest.mark.parametrize(
    ("text", "polarity"),
    [
        ("The new model has not been popular.", "negative"),
        ("The company is no longer stable.", "negative"),
        ("Tessel did not meet its targets.", "negative"),
        ("Tessel won no new orders.", "negative"),
        ("Tessel cannot rule out a default.", "negative"),
        ("French output shrinks less than feared", "positive"),
    ],
)
def test_denial(reader, text, polarity):
    assert reader(text).ballot.polarity == polarity


def test_a_hedge_keeps_to_its_clause(reader):
    text = "The loss narrowed, but orders may fall."
    assert modified(reader(text), text, "hedge") == ["fall"]


@pytest.mark.parametrize(
    ("weaker", "stronger"),
    [
        ("Profit rose slightly.", "Profit rose."),
        ("Profit rose.", "Profit rose sharply."),
        ("Profit rose 0.2%.", "Profit rose 4%."),
        ("Profit rose 4%.", "Profit rose 40%."),
    ],
)
def test_size_counts(reader, weaker, stronger):
    assert 0 < reader(weaker).ballot.score < reader(stronger).ballot.score


@pytest.mark.parametrize(
    ("text", "polarity"),
    [
        ("Sales rose, but profit fell.", "negative"),
        ("Profit fell, but sales rose.", "positive"),
        ("Despite rising sales, profit fell.", "negative"),
        ("Sales were EUR 1.1 bn, compared with EUR 980 mn.", "positive"),
        ("Sales were $900,000 against $1.2 million.", "negative"),
        ("The loss was EUR 2m versus EUR 5m.", "positive"),
        ("It made a loss of EUR 9m, down from a profit of EUR 4m.", "negative"),
        ("Cash flow was EUR 0.4 mn compared to a negative EUR 15 mn.", "positive"),
        ("EPS was EUR -0.30 compared with EUR -0.10.", "negative"),
        ("Shr 34 cts vs 1.19 dlrs", "negative"),
        ("Tessel earned 12 cents a share, compared with 40 cents.", "negative"),
        ("Shr eight cts vs five cts", "positive"),
        ("Net profit came to EUR 21m (EUR 15m).", "positive"),
        ("Net profit came to EUR 21m ($28m).", "neutral"),
        ("Net profit was 7.9 mln euro $ 10.4 mln, compared to 8.4 mln euro.", "negative"),
        ("Revenue went from 5 to 7 million.", "positive"),
        ("Profit was EUR 3m in 2009 compared with EUR 3m in 2008.", "neutral"),
        ("Tessel earned a profit of $2.1 billion, or $1.14 a share, compared to $1.2 billion.", "positive"),
        ("Exports in June: 3.1% (est 0.3%, prev -6.7%)", "positive"),
        ("Unemployment was 3.5% in May, the lowest level since 1969.", "positive"),
        ("Fuel sent inflation to its fastest pace in decades.", "negative"),
        ("Output grew 0.4% in the second quarter, the slowest pace since 2020.", "negative"),
        ("Wages grow at fastest rate since the financial crisis", "positive"),
        ("Tessel cuts jobs to boost profits.", "negative"),
        ("Triumph Bancorp names a director.", "neutral"),
        ("Why did Tessel's shares plunge?", "negative"),
        ("Investors grow nervous.", "negative"),
        ("Small firms haven't been this pessimistic in decades.", "negative"),
        ("This is NOT good for Tessel.", "negative"),
        ("Tessel warns on slowdown fears", "negative"),
        ("Tessel (-0.6%) second setback in a week", "negative"),
        ("Tessel Shares—Down 95%—Hit Another Roadblock", "negative"),
        ("Scandal slashes 10% off profits", "negative"),
        ("The sales tour runs from 2008 to 2010.", "neutral"),
        ("Tessel delivered 410 aircraft, 530 a year earlier.", "negative"),
        ("Tessel sold 82,000 cars, compared with 61,000.", "positive"),
        ("Tessel lost $2m against a $19m loss.", "positive"),
        ("A year ago the margin was 12 percent; now it is 7 percent.", "negative"),
        ("Last year's $9m loss has become a $3m profit.", "positive"),
        ("Compared with a profit of EUR 6m in 2021, the company made EUR 1m.", "negative"),
        ("Turnover reached £90m, after £71m the previous year.", "positive"),
        ("Earnings were 92 cents a share, where analysts had expected 80 cents.", "positive"),
        ("EPS of $2.10 compares with a consensus of $1.85.", "positive"),
        ("Sales were $1.2bn against $950m.", "positive"),
        ("Operating margin was 6.2% (9.8%).", "negative"),
        ("Tessel built 4,200 homes (2020: 3,100).", "positive"),
        ("Tessel has 40 shops, 12 of which opened last year.", "neutral"),
        ("Tessel bought the plant last year for $40m and will spend $10m on it.", "neutral"),
        ("Revenue grew strongly; margins fell, though.", "negative"),
        ("Sales rose. Margins fell, though.", "negative"),
        ("While costs rose, profit rose too.", "positive"),
        ("Profit soared, but the outlook is uncertain.", "negative"),
        ("Falling oil prices lift airline profits.", "positive"),
        ("The economy expanded at its slowest pace in years.", "negative"),
        ("Inflation rose at the weakest rate since spring.", "positive"),
        ("Tessel to cut 900 jobs in drive to lift profits", "negative"),
        ("Tessel issued convertible preferred stock.", "neutral"),
        ("Tessel is one of several UK firms", "neutral"),
    ],
)
def test_contrast_and_figures(reader, text, polarity):
    assert reader(text).ballot.polarity == polarity


def test_title_and_lead_outweigh_the_rest(reader):
    body = "\n\nThe firm met on Monday. It makes pumps. Exports fell. Margins fell."
    assert reader("Tessel profit rises" + body).ballot.polarity == "positive"
    assert reader("Tessel meets" + body + " Profit rose.").ballot.polarity == "negative"


def test_boilerplate_says_nothing(reader):
    assert reader("These forward-looking statements involve risks, losses and uncertainty.").ballot.score == 0


def test_a_quotation_keeps_its_speaker_over_sentences(reader):
    trace = reader('"Orders have fallen. Costs have risen," Merkel said.')
    assert [item.entry for item in trace.evidence if item.role == "speaker"] == ["Merkel", "Merkel"]


def test_counts_and_densities(reader):
    counts = {
        item.entry: item.value for item in reader("The scandal may end. We met.").evidence if item.role == "count"
    }
    assert counts == {"words": 6, "sentences": 2, "negative words per 100 words": 16.7, "hedges per 100 words": 16.7}


@pytest.mark.parametrize(
    ("text", "target", "polarity"),
    [
        ("Tessel soars while Brindle tumbles.", "Tessel", "positive"),
        ("Tessel soars while Brindle tumbles.", "Brindle", "negative"),
        ("Tessel, Brindle and Orvane shares fall.", "Tessel", "negative"),
        ("Profits rose at Tessel and fell at Brindle.", "Brindle", "negative"),
        ("Brindle was sued by Tessel.", "Brindle", "negative"),
        ("Brindle's sales will drop, says Tessel Capital.", "Tessel Capital", "neutral"),
        ("Tessel Inc said it won a contract from the Navy.", "Tessel Inc", "positive"),
        ("Tessel met on Monday. Its profit doubled.", "Tessel Group Plc", "positive"),
        ("Britain's exports slumped.", "United Kingdom", "negative"),
        ("Analysts at Orvane expect Tessel's sales to slump.", "Orvane", "neutral"),
        ("Orvane Capital upgrades Tessel to buy.", "Orvane Capital", "neutral"),
        ("Unlike Orvane, Tessel reported a loss.", "Orvane", "neutral"),
        ("The yen fell against the dollar.", "dollar", "positive"),
        ("The yen fell against the dollar.", "yen", "negative"),
        ("Petrol prices dropped.", "petrol", "negative"),
        ("Ada Verne, analyst at Orvane Inc, said copper futures rose sharply.", "copper", "positive"),
        ("Shares of Tessel, which is listed on the Veldor Exchange, crashed.", "Veldor Exchange", "neutral"),
        ("Orvane Capital cut its rating on Tessel.", "Orvane Capital", "neutral"),
        ("Tessel beats Orvane in court", "Orvane", "negative"),
        ("Tessel was chosen over Orvane.", "Orvane", "negative"),
        ("Tessel poaches Orvane's biggest client.", "Orvane", "negative"),
        ("Orvane must pay Tessel damages.", "Tessel", "positive"),
        ("Orvane must pay Tessel damages.", "Orvane", "negative"),
        ("A court ordered Orvane to pay $40m to Tessel.", "Tessel", "positive"),
        ("Tessel gains customers at Orvane's expense.", "Orvane", "negative"),
        ("Tessel wins Orvane lawsuit.", "Orvane", "negative"),
        ("Judge throws out Orvane's claim against Tessel.", "Orvane", "negative"),
        ("Judge throws out Orvane's claim against Tessel.", "Tessel", "positive"),
        ("The ruling is a victory for Tessel and a blow to Orvane.", "Tessel", "positive"),
        ("Ofmark fines Tessel for misleading customers.", "Ofmark", "neutral"),
        ("Orvane sees strong growth at Tessel.", "Orvane", "neutral"),
        ("Orvane cut its outlook on Tuesday.", "Orvane", "negative"),
        ("Banks fell, led by Orvane, while Tessel rose.", "Orvane", "negative"),
        ("Demand is collapsing, said Ada Verne, chief strategist at Orvane.", "Orvane", "neutral"),
        ("It is a great success, Orvane and Co analyst Bo Verne said.", "Orvane", "neutral"),
        ("Tessel's profit soared, an Orvane analyst said.", "Tessel", "positive"),
        ("Tessel sees a jump in sales as Britons move house", "Tessel", "positive"),
        ("Earnings are set to fall 3%, according to Orvane data.", "Orvane", "neutral"),
        ("Orvane analysts expect the economy to contract sharply.", "Orvane", "neutral"),
        ("Tessel's broker business may be a great success.", "Tessel", "positive"),
        ("Politicians step up pressure on Tessel", "Tessel", "negative"),
        ("Tessel expects an operating loss related to Orvane's withdrawal", "Tessel", "negative"),
        ("Tessel boss Ada Verne quits", "Tessel", "negative"),
        ("Brindle's profit fell.", "Tessel", None),
    ],
)
def test_targets(reader, text, target, polarity):
    assert reader(text, target).ballot.polarity == polarity


def test_an_influence_checks_the_movement_after_it(reader):
    assert reader("Central bank curbs soaring inflation").ballot.polarity == "positive"
    assert reader("Kelmar boosts falling sales").ballot.polarity == "positive"


def test_a_verb_after_its_helper_is_no_adjective(reader):
    assert "negation" in [item.role for item in reader("Kelmar's loss did not narrow, but orders may rise.").evidence]


def test_whoever_warns_is_only_the_source(reader):
    text = "Moorfield warns that Kelmar may default."
    assert [reader(text, target).ballot.polarity for target in ("Moorfield", "Kelmar")] == ["neutral", "negative"]
