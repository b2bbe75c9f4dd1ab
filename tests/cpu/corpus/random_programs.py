"""Random kernels that nest branches, loops, calls, barriers and warp operations.

Each construct is generated as a pair: its CUDA C++, and a function that applies it in NumPy to all threads in
lockstep. The programs have no data races and no undefined behavior, so each has one correct result.
"""

import random

import numpy as np

BLOCK_COUNT, THREAD_COUNT, VARIABLE_COUNT = 3, 64, 6
THREAD_INDEX, BLOCK_INDEX = np.meshgrid(
    np.arange(THREAD_COUNT, dtype=np.uint32), np.arange(BLOCK_COUNT, dtype=np.uint32)
)

OPERATORS = {
    "({} + {})": np.add,
    "({} - {})": np.subtract,
    "({} * {})": np.multiply,
    "({} ^ {})": np.bitwise_xor,
    "({} >> ({} & 31))": lambda a, b: a >> (b & 31),
    "({} << ({} & 7))": lambda a, b: a << (b & 7),
    "({} / ({} % 100 + 1))": lambda a, b: a // (b % 100 + 1),
    "min({}, {})": np.minimum,
    "unsigned((short){} * (signed char){})": lambda a, b: a.astype(np.int16).astype(int) * b.astype(np.int8),
    "unsigned(1ull * {} * {} >> 20)": lambda a, b: a.astype(np.uint64) * b >> 20,
    "unsigned(float({} % 999) * 0.25f + ({} & 63))": lambda a, b: a % 999 // 4 + (b & 63),
}

SUPPRESS_UNUSED_WARNINGS = "#pragma nv_diag_suppress 177, 550"
KERNEL_TEMPLATE = """
__global__ void program(unsigned* memory, unsigned* total) {{
    __shared__ unsigned shared[{threads}];
    unsigned *row = memory + (blockIdx.x * blockDim.x + threadIdx.x) * {variables};
    unsigned v[{variables}], mask = ~0u;
    for (int i = 0; i < {variables}; i++) v[i] = row[i];
    {body}
    for (int i = 0; i < {variables}; i++) row[i] += v[i];
}}"""
FUNCTION_TEMPLATE = """
__device__ __noinline__
void {}(unsigned* v, unsigned* row, unsigned* shared, unsigned* total, unsigned mask) {{
    {}
}}"""


class RandomProgram:
    """A generated kernel, `source`, with its NumPy reference."""

    def __init__(self, seed):
        self._random, self._functions = random.Random(seed), []
        body, self._run = self._generate_block(depth=4, is_block_uniform=True)
        kernel = KERNEL_TEMPLATE.format(threads=THREAD_COUNT, variables=VARIABLE_COUNT, body=body)
        self.source = SUPPRESS_UNUSED_WARNINGS + "".join(self._functions) + kernel

    def compute_reference(self, memory):
        """Return the final contents of `memory` and `total`."""
        self._row = np.moveaxis(memory, -1, 0).copy()
        self._variables, self._total = self._row.copy(), 0
        self._run(np.ones((BLOCK_COUNT, THREAD_COUNT), bool))
        return np.moveaxis(self._row + self._variables, 0, -1), self._total % 2**32

    def _generate_expression(self, depth=2):
        if depth and self._random.random() < 0.7:
            template, operator = self._random.choice(list(OPERATORS.items()))
            (left, a), (right, b) = self._generate_expression(depth - 1), self._generate_expression(depth - 1)
            return template.format(left, right), lambda: operator(a(), b()).astype(np.uint32)
        i, constant = (
            self._random.randrange(VARIABLE_COUNT),
            self._random.getrandbits(self._random.choice([3, 32])),
        )
        leaves = [
            (f"v[{i}]", lambda: self._variables[i].copy()),
            (f"row[{i}]", lambda: self._row[i].copy()),
            (
                f"v[v[{i}] % {VARIABLE_COUNT}]",
                lambda: (self._variables[i] % VARIABLE_COUNT).choose(self._variables),
            ),
            ("threadIdx.x", lambda: THREAD_INDEX),
            ("blockIdx.x", lambda: BLOCK_INDEX),
            (f"{constant}u", lambda: np.full_like(THREAD_INDEX, constant)),
        ]
        return self._random.choices(leaves, [12, 2, 0.3, 4, 1, 2])[0]

    def _generate_block(self, depth, is_block_uniform):
        """Generate a few statements. Barriers occur only if control flow `is_block_uniform`."""
        generators = [
            self._generate_assignment,
            self._generate_store,
            self._generate_atomic,
            self._generate_shuffle,
            self._generate_ballot,
        ]
        generators += [self._generate_exchange] * 2 * is_block_uniform
        generators += [
            self._generate_branch,
            self._generate_branch,
            self._generate_loop,
            self._generate_uniform_loop,
            self._generate_call,
        ] * bool(depth)
        count = self._random.randint(1, 2 + depth)
        texts, steps = zip(
            *(self._random.choice(generators)(depth - 1, is_block_uniform) for _ in range(count)), strict=True
        )
        return "\n".join(texts), lambda active: [step(active) for step in steps]

    def _generate_update(self, text, value):
        i = self._random.randrange(VARIABLE_COUNT)
        return f"v[{i}] += {text};", lambda active: np.add(
            self._variables[i], value(active), self._variables[i], where=active
        )

    def _generate_assignment(self, *_):
        text, value = self._generate_expression()
        return self._generate_update(text, lambda active: value())

    def _generate_store(self, *_):
        (text, value), i = self._generate_expression(), self._random.randrange(VARIABLE_COUNT)
        return f"row[{i}] = {text};", lambda active: np.copyto(self._row[i], value(), where=active)

    def _generate_atomic(self, *_):
        text, value = self._generate_expression()

        def run(active):
            self._total += int(value()[active].sum())

        return f"atomicAdd(total, {text});", run

    def _generate_shuffle(self, *_):
        text, value = self._generate_expression()

        def read_first_lane(active):
            first = active.reshape(-1, 32).argmax(axis=1, keepdims=True)
            return _broadcast_to_lanes(np.take_along_axis(value().reshape(-1, 32), first, axis=1))

        return self._generate_update(f"__shfl_sync(mask, {text}, __ffs(mask) - 1)", read_first_lane)

    def _generate_ballot(self, *_):
        text, value = self._generate_expression()

        def compute_ballot(active):
            return _broadcast_to_lanes(
                np.packbits(active & (value() % 3 == 0), bitorder="little").view(np.uint32)
            )

        return self._generate_update(f"__ballot_sync(mask, {text} % 3 == 0)", compute_ballot)

    def _generate_exchange(self, *_):
        (text, value), (index_text, index) = self._generate_expression(), self._generate_expression()
        read, run = self._generate_update(
            f"shared[{index_text} % {THREAD_COUNT}]",
            lambda active: np.take_along_axis(value(), index() % THREAD_COUNT, 1),
        )
        return f"__syncthreads(); shared[threadIdx.x] = {text}; __syncthreads(); {read}", run

    def _generate_branch(self, depth, _):
        text, value = self._generate_expression()
        (then_text, then), (else_text, otherwise) = (
            self._generate_block(depth, False),
            self._generate_block(depth, False),
        )

        def run(active):
            taken = value() % 5 < 2
            then(active & taken)
            otherwise(active & ~taken)

        return (
            f"{{ bool taken = {text} % 5 < 2; unsigned then_mask = __ballot_sync(mask, taken), "
            "else_mask = mask & ~then_mask;\n"
            f"if (taken) {{ unsigned mask = then_mask; {then_text} }}\n"
            f"else {{ unsigned mask = else_mask; {else_text} }} }}"
        ), run

    def _generate_loop(self, depth, _):
        (text, value), (body_text, body) = self._generate_expression(), self._generate_block(depth, False)
        return (
            f"for (unsigned trips = {text} % 4, loop_mask = mask; "
            f"loop_mask = __ballot_sync(loop_mask, trips), trips; trips--) "
            f"{{ unsigned mask = loop_mask; {body_text} }}"
        ), lambda active: _repeat_body(body, active, value() % 4)

    def _generate_uniform_loop(self, depth, is_block_uniform):
        (text, body), shift = self._generate_block(depth, is_block_uniform), self._random.randrange(4)
        return (
            f"for (unsigned trips = (blockIdx.x + {shift}) % 4; trips; trips--) {{ {text} }}",
            lambda active: _repeat_body(body, active, (BLOCK_INDEX + shift) % 4),
        )

    def _generate_call(self, depth, is_block_uniform):
        text, body = self._generate_block(depth, is_block_uniform)
        name = f"function_{len(self._functions)}"
        self._functions.append(FUNCTION_TEMPLATE.format(name, text))
        return f"{name}(v, row, shared, total, mask);", body


def _broadcast_to_lanes(warp_values):
    return warp_values.repeat(32).reshape(BLOCK_COUNT, THREAD_COUNT)


def _repeat_body(body, active, trips):
    for trip in range(trips.max()):
        body(active & (trip < trips))
