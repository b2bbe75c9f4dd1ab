"""The PTX lexer."""

import re

from cupola.ptx.syntax import PtxError

MAX_NESTING = 100
MAX_CHARACTERS = 64 << 20
END = "the end of the text"

_STRING = r'"[^"\n]*"'
# Sections contain only debug information, which is often most of the text.
_IGNORED = re.compile(rf"({_STRING})|//.*|/\*(?s:.*?)(?:\*/|\Z)|\.section\b[^{{}}]*+(?:\{{[^}}]*+\}}?)?")
_TOKEN = re.compile(
    rf"[A-Za-z_$%][\w$]*(?:(?:\.|::)\w+)*|\.[A-Za-z_]\w*|0[xXfFdD]\w+|\d[\w.]*(?:(?<=[eE])[-+]\d+)?"
    rf"|{_STRING}|<<|>>|[<>=!]=|&&|\|\||\S"
)


class TokenStream:
    """A cursor over the tokens of one PTX text. `next` is the lookahead token."""

    def __init__(self, text: str) -> None:
        text = _IGNORED.sub(lambda match: match[1] or " " + "\n" * match[0].count("\n"), text)
        if len(text) > MAX_CHARACTERS:
            raise PtxError(f"the PTX has {len(text)} characters of code, and the limit is {MAX_CHARACTERS}")
        self._tokens: list[str] = []
        self._lines: list[int] = []
        for line_number, line in enumerate(text.removeprefix("\ufeff").rstrip("\0").split("\n"), 1):
            line_tokens = _TOKEN.findall(line)
            self._tokens += line_tokens
            self._lines += [line_number] * len(line_tokens)
        self._tokens.append(END)
        self._lines.append(line_number)
        self._position = self._depth = 0
        self.next = self._tokens[0]

    @property
    def line(self) -> int:
        """The line number of the last consumed token."""
        return self._lines[max(self._position - 1, 0)]

    @property
    def after_next(self) -> str:
        """The second lookahead token."""
        return self._tokens[min(self._position + 1, len(self._tokens) - 1)]

    def create_error(self, message: str, kind: type[PtxError] = PtxError) -> PtxError:
        """Return an exception of class `kind` that reports `message` with the current line number."""
        return kind(f"line {self.line} of the PTX: {message}")

    def consume(self) -> str:
        """Consume and return the next token."""
        token = self.next
        if token is END:
            raise self.create_error("unexpected end of input in the middle of a statement")
        self._position += 1
        self.next = self._tokens[self._position]
        return token

    def accept(self, token: str) -> bool:
        """Consume the next token if it equals `token`, and return whether it did."""
        return self.next == token and bool(self.consume())

    def expect(self, token: str) -> None:
        """Consume `token`, or raise `PtxError` if the next token differs."""
        if not self.accept(token):
            raise self.create_error(
                f"expected '{token}', found {self.next if self.next is END else repr(self.next)}"
            )

    def parse_identifier(self) -> str:
        """Consume and return an identifier."""
        token = self.consume()
        if not (token[0].isalpha() or token[0] in "_$%"):
            raise self.create_error(f"expected a name, found {token!r}")
        return token

    def open_bracket(self) -> None:
        """Increment the bracket nesting depth, which is limited to `MAX_NESTING`."""
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise self.create_error(f"brackets nest more than {MAX_NESTING} deep")

    def close_bracket(self, closing_token: str = "") -> None:
        """Decrement the nesting depth, and consume `closing_token` if one is given."""
        self._depth -= 1
        if closing_token:
            self.expect(closing_token)
