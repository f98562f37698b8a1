"""What a bot does with the die and the token. Every action is valued in points, and the best one is taken."""

from collections.abc import Iterator
from statistics import fmean

from app.engine.core.values import SeatId
from app.engine.games.lost_found import moves
from app.engine.games.lost_found.actions import ADJECTIVES, CHALLENGE, CONFIRM, DISCARD, NOUNS, SELECT
from app.engine.games.lost_found.bot_clues import ranked
from app.engine.games.lost_found.history import Challenged, Discarded, Rolled, Searched, Took
from app.engine.games.lost_found.mind import Mind
from app.engine.games.lost_found.offers import unconfirmed
from app.engine.games.lost_found.rounds import ROUNDS

WORTH_KEEPING = {CHALLENGE: 1.5, DISCARD: 2.0, CONFIRM: 0.0, NOUNS: 0.0, ADJECTIVES: 0.0}
"""An action that brings no more than this now is better kept for later."""
FINDABLE = 0.6
"""The chance of winning an Item that is in the bin and in the hand, given a few turns."""
STEALABLE = 0.5
"""The same for one that lies in front of a rival, who cannot hold its card."""

Choice = tuple[float, moves.AnyAction]


def spend_token(mind: Mind) -> moves.AnyAction | None:
    """A token goes when it brings enough, or brings anything and is about to be useless or in the way."""
    public = mind.view.public
    face = public.tokens[mind.me]
    if face is None or (public.search.open and (public.search.clues or face in (NOUNS, ADJECTIVES))):
        return None
    in_the_way = public.die in (CHALLENGE, DISCARD) and not public.die_spent
    last_call = public.round == ROUNDS and public.die is not None
    gain, action = _best(mind, face, "token")
    return action if gain > (0 if in_the_way or last_call else WORTH_KEEPING[face]) else None


def spend_die(mind: Mind, die: int) -> moves.AnyAction | moves.Bank | None:
    public = mind.view.public
    gain, action = _best(mind, die, "die")
    may_bank = die != SELECT and public.tokens[mind.me] is None and public.round < ROUNDS
    # A token cannot be thrown away, and one for confirming could block the slot for good.
    worth_a_slot = die != CONFIRM or mind.view.options.win_needs == "confirmed"
    if may_bank and worth_a_slot and gain <= WORTH_KEEPING[die]:
        return moves.Bank()
    return action if gain > 0 else None


def _best(mind: Mind, face: int, source: moves.Source) -> tuple[float, moves.AnyAction | None]:
    # A search with nouns can do all that one without them can.
    faces = (CHALLENGE, DISCARD, NOUNS, CONFIRM) if face == SELECT else (face,)
    choices = [choice for each in faces for choice in _choices(mind, each, source)]
    return max(choices, key=lambda choice: choice[0]) if choices else (0, None)


def _choices(mind: Mind, face: int, source: moves.Source) -> Iterator[Choice]:
    if face == CHALLENGE:
        if mind.skill.ambitious:
            yield from _challenges(mind, source)
    elif face == DISCARD:
        yield _discard(mind, source)
    elif face == CONFIRM:
        needed = mind.view.options.win_needs == "confirmed"
        for item in unconfirmed(mind.view.public, mind.me):
            if item in mind.secret.hand:
                gain = mind.worth(item) * (2 if needed else 0.1)
                yield gain, moves.Confirm(item=item, source=source)
    elif mind.view.public.bin_size:
        for gain, _ in ranked(mind, nouns=face == NOUNS)[:1]:
            yield gain, moves.SearchAgain(nouns=face == NOUNS, source=source)


def _challenges(mind: Mind, source: moves.Source) -> Iterator[Choice]:
    public = mind.view.public
    rivals = [player for player in public.order if player != mind.me]
    at_stake = max(map(mind.worth, unconfirmed(public, mind.me)), default=0)
    for rival in rivals:
        for item in unconfirmed(public, rival):
            held = _chance_held(mind, rival, item)
            gain = (1 - held) * (mind.worth(item) + mind.points(item) / len(rivals))
            risk = held * (at_stake + 0.5) * (1 + 1 / len(rivals))
            yield gain - risk, moves.Challenge(item=item, source=source)


def _chance_held(mind: Mind, rival: SeatId, item: str) -> float:
    """Each Seeking card exists once. Otherwise, go by how the rival won the Item, and what came after."""
    if item in mind.secret.hand:
        return 0
    held = 0.3
    for event in mind.view.public.history:
        match event:
            case Searched(player=player, found=found) if (player, found) == (rival, item):
                held = 0.8 if event.clues[-1].item else 0.3
            case Challenged() | Took() if (event.player, event.item) == (rival, item):
                held = 0.4
            case Rolled(player=player, die=die) if (player, die) == (rival, CONFIRM):
                held /= 2  # They could have confirmed it, and it is still unconfirmed.
            case Discarded(player=player, count=count) if player == rival:
                held += (1 - held) * count / len(mind.items.ids)
    return held


def _discard(mind: Mind, source: moves.Source) -> Choice:
    """Lets go of every card that promises less than a fresh one, which may also match an Item already won."""
    public, hand = mind.view.public, mind.secret.hand
    searches_to_come = ROUNDS - public.round + public.search.open
    reach = min(1, searches_to_come / 3)
    prospects = {
        item: FINDABLE * reach * chance for item, chance in zip(mind.items.ids, mind.chances, strict=True)
    }
    for player, found in public.items.items():
        for item in found:
            if item.confirmed:
                del prospects[item.id]
            else:
                prospects[item.id] = 1 if player == mind.me else STEALABLE * reach
    promise = {item: prospect * mind.bonus(item) for item, prospect in prospects.items()}
    fresh = fmean([value for item, value in promise.items() if item not in hand] or [0])
    cards = tuple(card for card in hand if promise[card] < fresh and card not in mind.secret.matches)
    return sum(fresh - promise[card] for card in cards), moves.Discard(cards=cards, source=source)
