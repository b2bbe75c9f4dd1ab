"""Contracts multiplications and additions into `fma` as ptxas does, so that results match a GPU's exactly.

Outside debug mode, a `mul` without a rounding mode is contracted if its product is used only by additions
and subtractions without a rounding mode in the same basic block, directly or through moves and negations.
"""

from dataclasses import replace
from typing import NamedTuple

from cupola.cpu.analysis.function_analysis import FunctionAnalysis
from cupola.ptx.syntax import TYPES, Function, Instruction, Label, Operand, Register, Type


class _Product(NamedTuple):
    """The result of the `mul` instruction `origin`, whose operands are saved in `factors`."""

    origin: Instruction
    factors: tuple[Register, Register]
    is_negated: bool


def contract_multiply_adds(function: Function) -> Function:
    """Return `function` with each contractible pair rewritten as an `fma`. LLVM removes the dead code."""
    if function.is_debug:
        return function
    products = _find_products(function)
    body: list[Instruction | Label] = []
    for statement in function.body:
        if isinstance(statement, Label):
            body.append(statement)
        elif statement.name == "mul" and (product := products.get(statement.operands[0])):
            for factor, operand in zip(product.factors, statement.operands[1:], strict=True):
                body.append(
                    _derive_instruction(statement, f"mov.{_get_move_type_name(factor.type)}", factor, operand)
                )
            body.append(statement)
        elif statement.name in ("add", "sub") and not products.keys().isdisjoint(statement.operands[1:]):
            body += _contract_addition(statement, products)
        else:
            body.append(statement)
    return replace(function, body=body)


def _get_move_type_name(type: Type) -> str:
    return type.name if type.name in ("f32", "f64") else f"b{type.bits}"


def _derive_instruction(original: Instruction, opcode: str, *operands: Operand) -> Instruction:
    return replace(original, opcode=opcode, name=opcode.partition(".")[0], operands=operands)


def _contract_addition(addition: Instruction, products: dict[Operand, _Product]) -> list[Instruction]:
    result, left, right = addition.operands
    product, subtracts = products.get(left) or products[right], addition.name == "sub"
    type, negations = product.factors[0].type, []

    def apply_sign(operand: Operand, is_negated: bool) -> Operand:
        if is_negated:
            negations.append(
                _derive_instruction(addition, f"neg.{type.name}", Register("negated", type), operand)
            )
        return negations[-1].operands[0] if is_negated else operand

    first = apply_sign(product.factors[0], product.is_negated != (subtracts and left not in products))
    addend = apply_sign(right, subtracts) if left in products else left
    return [
        *negations,
        _derive_instruction(
            addition, "fma.rn" + addition.opcode[3:], result, first, product.factors[1], addend
        ),
    ]


def _find_products(function: Function) -> dict[Operand, _Product]:
    analysis = FunctionAnalysis(function)
    products: dict[Operand, _Product] = {}
    in_block: set[Operand] = set()
    other_use_counts = analysis.use_counts.copy()
    for statement in function.body:
        if isinstance(statement, Label) or statement.name in ("bra", "brx", "call"):
            in_block.clear()
            continue
        (result, *sources), opcode_suffix = statement.operands or (None,), statement.opcode.partition(".")[2]
        is_single_definition = (
            isinstance(result, Register)
            and len(analysis.definitions.get(result, ())) == 1
            and not statement.guard
        )
        type = TYPES.get(opcode_suffix.removeprefix("ftz."))
        if (
            statement.name == "mul"
            and type
            and type.kind == "f"
            and is_single_definition
            and len(sources) == 2
        ):
            products[result] = _Product(
                statement, (Register("factor", type), Register("factor", type)), False
            )
            in_block.add(result)
        for source in sources:
            if not isinstance(source, Register) or source not in in_block:
                continue
            product = products[source]
            has_same_modifiers = product.origin.opcode == f"mul.{opcode_suffix.replace('sat.', '')}"
            if statement.name in ("add", "sub") and has_same_modifiers and len(set(sources)) == 2:
                other_use_counts[source] -= 1
            elif (
                statement.name == "mov" or (statement.name == "neg" and has_same_modifiers)
            ) and is_single_definition:
                other_use_counts[source] -= 1
                products[result] = product._replace(
                    is_negated=product.is_negated != (statement.name == "neg")
                )
                in_block.add(result)
    uncontracted = {
        product.origin
        for register, product in products.items()
        if isinstance(register, Register) and other_use_counts[register]
    }
    return {register: product for register, product in products.items() if product.origin not in uncontracted}
