"""Questions to the dependency tree that several slaves ask."""

from swarm.parsing.parse import NOUNS, Parse

_SHARES_A_SUBJECT = ("conj", "xcomp", "advcl", "acomp", "attr", "advmod", "prt", "prep", "pcomp", "oprd")


def subject_of(parse: Parse, token: int) -> int | None:
    """The subject of a predicate, also where it is shared: "profit rose and is expected to double"."""
    while True:
        subject = parse.child(token, "nsubj", "nsubjpass")
        if parse.dep[token] in ("relcl", "acl") and (subject is None or parse.tag[subject] in ("WDT", "WP")):
            return parse.head[token]
        if subject is not None or parse.dep[token] not in _SHARES_A_SUBJECT or parse.head[token] == token:
            return subject
        token = parse.head[token]


def object_of(parse: Parse, verb: int) -> int | None:
    """The object, also where verbs share it: "cut and froze wages"."""
    direct = parse.child(verb, "dobj")
    partner = parse.child(verb, "conj")
    if direct is None and partner == verb + 2:
        return parse.child(partner, "dobj")
    return direct


def is_passive(parse: Parse, verb: int) -> bool:
    if parse.child(verb, "auxpass", "agent") is not None:
        return True
    return parse.tag[verb] == "VBN" and parse.dep[verb] == "conj" and is_passive(parse, parse.head[verb])


def complement(parse: Parse, token: int, prepositions: tuple[str, ...] | None = None) -> int | None:
    """The noun after one of the token's prepositions: "a rise in profit"."""
    for child in parse.children[token]:
        if parse.dep[child] in ("prep", "agent", "dative") and (not prepositions or parse.lower[child] in prepositions):
            return parse.child(child, "pobj")
    return None


def with_conjuncts(parse: Parse, token: int) -> list[int]:
    tokens = [token]
    while (following := parse.child(tokens[-1], "conj")) is not None:
        tokens.append(following)
    return tokens


def nearest_noun(parse: Parse, tokens: range, groups: list[int], group: int) -> int | None:
    """By word order: the first noun along `tokens` that is still in `group`, at the end of its compound."""
    for token in tokens:
        if not 0 <= token < len(parse) or groups[token] != group:
            break
        if parse.pos[token] in NOUNS or parse.is_name[token]:
            while tokens.step > 0 and token + 1 < len(parse) and parse.dep[token] == "compound":
                token += 1
            return token
    return None
