"""Usage: prove.py LIBRARY [CLAIM...]. Proves claims about the machine code of src/scan.rs.

Each function is run on symbols, along every path. A claim is proved if no input makes it false on
any path, and every path ends at the function's return. docs/trust.md says what that leaves out.
"""

import logging
import sys
from collections.abc import Callable, Container, Iterator
from typing import Any

logging.disable(logging.ERROR)

import angr  # noqa: E402
import claripy  # noqa: E402
from angr.engines.vex.claripy import ccall, irop  # noqa: E402

# angr has no types of its own.
Term = Any
State = Any

PROJECT = angr.Project(sys.argv[1], auto_load_libs=False)
LEVELS = {"SSE2": 0, "fallback": 1, "AVX2": 2} if PROJECT.arch.name == "AMD64" else {"NEON": 0}
DATA = 0x5000_0000
RETURN = 0x6000_0000
# No slice is longer.
LONGEST = 2**63 - 1
# The solver does not finish a sum over many more free cells.
COUNTED = 12
# Every alignment gives this length a head, a whole block and more.
COUNTED_IN_PART = 150
# Where the board lies: any address at which a slice can lie.
ADDRESS = claripy.BVS("address", 64)
IS_AN_ADDRESS = claripy.And(ADDRESS != 0, claripy.ULE(ADDRESS, LONGEST))


class Operation:
    """An operation of NEON that angr lacks."""

    _float = False

    def __init__(self, calculate: Callable[..., Term]) -> None:
        self.calculate = calculate


irop.operations["Iop_NarrowUn16to8x8"] = Operation(
    lambda lanes: claripy.Concat(*(lane[7:0] for lane in lanes.chop(16)))
)
irop.operations["Iop_Cnt8x16"] = Operation(
    lambda lanes: claripy.Concat(
        *(sum(one.zero_extend(7) for one in lane.chop(1)) for lane in lanes.chop(8))
    )
)
irop.operations["Iop_ZeroHI64ofV128"] = Operation(lambda lanes: lanes[63:0].zero_extend(64))
irop.operations["Iop_ZeroHI112ofV128"] = Operation(lambda lanes: lanes[15:0].zero_extend(112))
irop.operations["Iop_ZeroHI120ofV128"] = Operation(lambda lanes: lanes[7:0].zero_extend(120))


def sum_of_distances(_: State, these: Term, those: Term) -> Term:
    """`psadbw` on eight bytes, which angr lacks too."""
    pairs = zip(these.chop(8), those.chop(8))
    return sum(claripy.If(claripy.UGT(a, b), a - b, b - a).zero_extend(56) for a, b in pairs)


ccall.amd64g_calculate_mmx_psadbw = sum_of_distances


class Refuted(Exception):
    pass


def calls_out(_: State) -> None:
    raise Refuted("it can panic, or call some other function outside the scan")


for imported in PROJECT.loader.main_object.imports:
    address = PROJECT.loader.find_symbol(imported).rebased_addr
    is_known = imported in ("memcpy", "memset")
    hook = angr.SIM_PROCEDURES["libc"][imported]() if is_known else calls_out
    PROJECT.hook(address, hook, replace=True)


def word(name: str) -> Term:
    return claripy.BVS(name, 64)


def bit(term: Term, index: int) -> Term:
    return term[index] == 1


def as_word(truths: list[Term]) -> Term:
    """The first truth is the lowest bit."""
    bits = [claripy.If(truth, claripy.BVV(1, 1), claripy.BVV(0, 1)) for truth in truths]
    return claripy.Concat(*reversed(bits + [claripy.BVV(0, 1)] * (64 - len(bits))))


def prove(
    name: str,
    arguments: list[Term],
    memory: list[Term],
    given: list[Term],
    claim: Callable[[Term, State], Term],
) -> None:
    """`memory` lies at DATA and at ADDRESS, and other memory holds anything.

    `claim` gets the result and the last state.
    """
    anything = {
        angr.options.SYMBOL_FILL_UNCONSTRAINED_MEMORY,
        angr.options.SYMBOL_FILL_UNCONSTRAINED_REGISTERS,
    }
    start = PROJECT.factory.call_state(
        PROJECT.loader.find_symbol(f"proof_{name}").rebased_addr,
        *arguments,
        prototype=f"size_t f({', '.join(['size_t'] * len(arguments))})",
        ret_addr=RETURN,
        add_options=anything,
    )
    for index, term in enumerate(memory):
        start.memory.store(DATA + index * term.size() // 8, term, endness="Iend_LE")
    start.add_constraints(IS_AN_ADDRESS, *given)
    start.inspect.b("mem_read", when=angr.BP_BEFORE, action=read_the_board_at_data)
    start.inspect.b("address_concretization", when=angr.BP_BEFORE, action=needs_one_address)
    paths = PROJECT.factory.simulation_manager(start)
    paths.explore(find=RETURN, num_find=1000, n=20_000)
    if not paths.found or paths.errored or paths.active or paths.deadended or paths.unconstrained:
        raise Refuted(f"not every path returns: {paths} {paths.errored}")
    for end in paths.found:
        result = end.regs.rax if PROJECT.arch.name == "AMD64" else end.regs.x0
        if end.solver.satisfiable(extra_constraints=[claripy.Not(claim(result, end))]):
            raise Refuted(f"it is false for some input, with the arguments {arguments}")


def only_value(state: State, term: Term) -> int:
    """angr would go on with just one of several addresses, and so prove less than it seems to."""
    values: list[int] = state.solver.eval_upto(term, 2)
    if len(values) > 1:
        raise Refuted("memory is used at a place that depends on the input")
    return values[0]


def needs_one_address(state: State) -> None:
    only_value(state, state.inspect.address_concretization_expr)


def read_the_board_at_data(state: State) -> None:
    """The code computes with ADDRESS as a symbol. Only the read itself is sent to a fixed place."""
    address = state.inspect.mem_read_address
    if isinstance(address, claripy.ast.BV) and ADDRESS.variables <= address.variables:
        state.inspect.mem_read_address = claripy.BVV(DATA, 64) + only_value(
            state, address - ADDRESS
        )


def ends_of(pluses: Term, before: Term) -> Term:
    """A pair ends on a plus whose left neighbour is one."""
    left = [bit(before, 63)] + [bit(pluses, index) for index in range(63)]
    return as_word([claripy.And(bit(pluses, index), left[index]) for index in range(64)])


def pair_ends() -> Iterator[str]:
    pluses, before = word("pluses"), word("before")
    prove("pair_ends", [pluses, before], [], [], lambda ends, _: ends == ends_of(pluses, before))
    yield "for all inputs"


def pluses_of(level: int, known: int, start: Term, rest: Term, given: list[Term]) -> None:
    """`rest` cells follow `start`, and the first `known` of them are any bytes."""
    cells = [claripy.BVS(f"cell{index}", 8) for index in range(known)]
    expected = as_word([cell == ord("+") for cell in cells])
    arguments = [level, ADDRESS - start, start + rest, start]
    prove("pluses", arguments, cells, given, lambda mask, _: mask == expected)


def pluses() -> Iterator[str]:
    start, rest = word("start"), word("rest")
    fits = [claripy.ULE(start, LONGEST), claripy.ULE(rest, LONGEST - start)]
    for name, level in LEVELS.items():
        pluses_of(level, 64, start, rest, [*fits, claripy.UGE(rest, 64)])
        for length in range(64):
            pluses_of(level, length, start, claripy.BVV(length, 64), [start <= LONGEST - length])
        past_the_end = [claripy.ULE(rest, LONGEST), claripy.UGT(start, rest)]
        prove("pluses", [level, ADDRESS, rest, start], [], past_the_end, lambda mask, _: mask == 0)
        yield f"for all bytes at every length and address, with {name}"


def any_fields() -> list[Term]:
    """Those of `State` in wrappers.rs."""
    return [ADDRESS, *map(word, "len start ends current ahead scanned asked".split())]


def fields(end: State) -> list[Term]:
    return [end.memory.load(DATA + 8 * index, 8, endness="Iend_LE") for index in range(8)]


def same(these: list[Term], those: list[Term]) -> Term:
    return claripy.And(*(this == that for this, that in zip(these, those)))


def advance() -> Iterator[str]:
    old = any_fields()
    address, length, start, _, current, ahead, scanned, _ = old
    new = [
        address,
        length,
        start + 64,
        ends_of(ahead, current),
        ahead,
        scanned,
        scanned,
        start + 128,
    ]

    def claim(moved: Term, end: State) -> Term:
        goes_on = claripy.And(moved == 1, same(fields(end), new))
        stays = claripy.And(moved == 0, same(fields(end), old))
        return claripy.If(claripy.ULT(start + 64, length), goes_on, stays)

    prove("advance", [DATA], old, [claripy.ULE(length, LONGEST), claripy.ULE(start, length)], claim)
    yield "from any state"


def pop() -> Iterator[str]:
    old = any_fields()
    address, length, start, ends, *others = old

    def claim(move: Term, end: State) -> Term:
        def if_lowest_is(index: int) -> Term:
            is_lowest = ends[index:0] == 1 << index
            new = [address, length, start, ends ^ (1 << index), *others]
            follows = claripy.And(move == start + index - 1, same(fields(end), new))
            return claripy.Or(claripy.Not(is_lowest), follows)

        return claripy.And(*map(if_lowest_is, range(64)))

    prove("pop", [DATA], old, [claripy.ULE(length, LONGEST), ends != 0], claim)
    yield "from any state that has a pair left"


def count_of(level: int, address: Term, length: int, free: Container[int]) -> None:
    """The cells at the `free` indexes are any, and the others are pluses."""
    truths = [
        claripy.BoolS(f"plus{index}") if index in free else claripy.true()
        for index in range(length)
    ]
    plus, minus = claripy.BVV(b"+"), claripy.BVV(b"-")
    cells = [claripy.If(truth, plus, minus) for truth in truths]
    pairs = [as_word([claripy.And(*pair)]) for pair in zip(truths, truths[1:])]
    expected = sum(pairs, claripy.BVV(0, 64))
    # DATA starts a cache line, so some bytes before the board give it its alignment.
    before = [] if address is ADDRESS else [claripy.BVS("before", 8)] * (address - DATA)
    prove("count", [level, address, length], before + cells, [], lambda total, _: total == expected)


def count() -> Iterator[str]:
    """So short a board is counted before a level is chosen."""
    for length in range(COUNTED + 1):
        count_of(0, ADDRESS, length, range(length))
    yield f"for all boards of up to {COUNTED} cells, at every address"


def count_in_parts() -> Iterator[str]:
    length = COUNTED_IN_PART
    for name, level in LEVELS.items():
        for alignment in range(64):
            seams = range(64 - alignment, length, 64)
            free = {0, length - 1, *seams, *(seam - 1 for seam in seams)}
            count_of(level, DATA + alignment, length, free)
        for short in (16, 63):
            count_of(level, ADDRESS, short, {0, 1, 14, 15, 16, short - 2, short - 1})
        yield f"for all cells at the ends and seams of a board, at every alignment, with {name}"


CLAIMS = {
    claim.__name__: claim for claim in (pair_ends, pop, advance, pluses, count, count_in_parts)
}

for wanted in sys.argv[2:] or CLAIMS:
    try:
        for extent in CLAIMS[wanted]():
            print(f"proved: {wanted}, {extent}", flush=True)
    except Refuted as why:
        sys.exit(f"refuted: {wanted}: {why}")
