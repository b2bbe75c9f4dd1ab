"""`txq` and `suq`."""

from cupola.cpu.codegen.instructions.textures.descriptors import load_descriptor
from cupola.cpu.codegen.operation import Operation, instruction
from cupola.ptx.syntax import U32, U64

_LAYERED = 1
_CUBEMAP = 4


@instruction("txq suq", "b32")
def _lower_query(op: Operation) -> None:
    has_level = op.name == "txq" and op.take_modifier("level")
    _, handle, level_index = op.expect_operands(3) if has_level else (*op.expect_operands(2), 0)
    descriptor = load_descriptor(op, handle)
    level = descriptor.levels[op.read(level_index, U32).convert(U64).min(descriptor.level_count - 1)]
    # An extent that the array does not have is 0, but a texture always has a row.
    height = level.height if op.name == "txq" else (descriptor.dimension_count > 1).select(level.height, 0)
    is_cubemap = (descriptor.array_flags & _CUBEMAP).ne(0)
    has_depth = descriptor.dimension_count.eq(3) | is_cubemap | (descriptor.array_flags & _LAYERED).ne(0)
    depth = has_depth.select((is_cubemap & int(op.name == "txq")).select(level.depth / 6, level.depth), 0)
    # A GPU's driver rejects the other queries for texture and surface objects.
    results = {"width": level.width, "height": height, "depth": depth}
    op.write_result(results[op.require_modifier(*results)])
