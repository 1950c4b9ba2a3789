"""A d100 that is told apart only as far as the rules look at it, so that alike faces are played once.

The rules are handed a number that stands for all faces. Arithmetic on it is done for each face. When the rules compare
it, or need it as a plain number, the faces are divided by the answer and one group is played on. So nothing is assumed
about which faces are alike, and the chances are the same as if each face had been played.
"""

import operator


class UndecidedDie:
    def __init__(self, sides, choose):
        """`choose` is given the size of each group of faces and returns the place of the one to play."""
        self.faces = range(1, sides + 1)
        self.choose = choose

    def number(self, by_face):
        """Return a plain number if all the faces that are left agree on it."""
        values = set(by_face.values())
        return values.pop() if len(values) == 1 else UndecidedNumber(self, by_face)

    def result(self):
        return self.number({face: face for face in self.faces})

    def decide(self, answer_for):
        groups = {}
        for face in self.faces:
            groups.setdefault(answer_for(face), []).append(face)
        place = self.choose([len(faces) for faces in groups.values()]) if len(groups) > 1 else 0
        answer, self.faces = list(groups.items())[place]
        return answer


def _arithmetic(operation):
    def method(self, *others):
        if not all(isinstance(other, int) for other in others):
            return operation(int(self), *others)
        answer_for = self._answers(operation, *others)
        return self._die.number({face: answer_for(face) for face in self._die.faces})

    return method


def _reflected(operation):
    return _arithmetic(lambda own, other: operation(other, own))


def _deciding(operation):
    return lambda self, *others: self._die.decide(self._answers(operation, *others))


class UndecidedNumber:
    """It is no subclass of `int`, or Python could read a value from it without asking."""

    __class__ = int  # for `isinstance`

    def __init__(self, die, by_face):
        self._die = die
        self._by_face = by_face

    def _answers(self, operation, *others):
        """Return a function that gives the operation's result for a face. Another die's number is decided first."""
        own = self._by_face
        if not others:
            return lambda face: operation(own[face])
        (other,) = others
        if type(other) is not UndecidedNumber:
            return lambda face: operation(own[face], other)
        if other._die is self._die:
            return lambda face: operation(own[face], other._by_face[face])
        return self._answers(operation, int(other))

    def __getattr__(self, name):
        return getattr(int(self), name)

    __add__ = __radd__ = _arithmetic(operator.add)
    __mul__ = __rmul__ = _arithmetic(operator.mul)
    __sub__ = _arithmetic(operator.sub)
    __rsub__ = _reflected(operator.sub)
    __floordiv__ = _arithmetic(operator.floordiv)
    __rfloordiv__ = _reflected(operator.floordiv)
    __mod__ = _arithmetic(operator.mod)
    __rmod__ = _reflected(operator.mod)
    __neg__ = _arithmetic(operator.neg)
    __abs__ = _arithmetic(abs)

    __lt__ = _deciding(operator.lt)
    __le__ = _deciding(operator.le)
    __eq__ = _deciding(operator.eq)
    __ne__ = _deciding(operator.ne)
    __ge__ = _deciding(operator.ge)
    __gt__ = _deciding(operator.gt)
    __bool__ = _deciding(bool)
    __int__ = __index__ = _deciding(int)
    __truediv__ = _deciding(operator.truediv)
    __rtruediv__ = _deciding(lambda own, other: other / own)
    __divmod__ = _deciding(divmod)
    __repr__ = _deciding(repr)
    __format__ = _deciding(format)

    def __hash__(self):
        return hash(int(self))
