"""User objects: reference-counted user pointers with a destructor, which graphs can retain."""

from collections import Counter

from cupola.cpu.driver.entry_points import implements
from cupola.cpu.driver.faults import FaultLog
from cupola.cpu.driver.graph import Graph
from cupola.cpu.driver.handles import HandleObject, RefCounted
from cupola.cpu.driver.operations import HostCall
from cupola.cpu.driver.status import Status, check_flags, require
from cupola.cpu.driver.tasks import TaskQueue

_NO_DESTRUCTOR_SYNC = 1
_MOVE_REFERENCES = 1
_MAX_REFERENCE_COUNT = 2**31 - 1

_destructor_queue = TaskQueue(set(), FaultLog().report_fault)


class UserObject(HandleObject, RefCounted):
    """Runs its destructor on a worker thread after the last reference is released."""

    invalid_handle_status = Status.INVALID_VALUE

    def __init__(self, destructor: HostCall, reference_count: int) -> None:
        super().__init__()
        self.reference_count = reference_count
        self._destructor = destructor

    def finalize(self) -> None:
        self.destroy()
        _destructor_queue.enqueue(self._destructor.run)


def _check_count(count: int, maximum: int = _MAX_REFERENCE_COUNT) -> int:
    require(0 < count <= maximum, f"the reference count is {count}, but must be from 1 to {maximum}")
    return count


@implements
def cuUserObjectCreate(user_data: int, destructor_address: int, count: int, flags: int) -> UserObject:
    require(flags == _NO_DESTRUCTOR_SYNC, "flags must be CU_USER_OBJECT_NO_DESTRUCTOR_SYNC")
    return UserObject(HostCall(destructor_address, user_data), _check_count(count))


@implements
def cuUserObjectRetain(user_object: UserObject, count: int) -> None:
    user_object.retain(_check_count(count))


@implements
def cuUserObjectRelease(user_object: UserObject, count: int) -> None:
    user_object.release(_check_count(count, user_object.reference_count))


@implements
def cuGraphRetainUserObject(graph: Graph, user_object: UserObject, count: int, flags: int) -> None:
    check_flags(flags, _MOVE_REFERENCES)
    graph.retain_object(user_object, _check_count(count))
    if flags:
        user_object.release(count)


@implements
def cuGraphReleaseUserObject(graph: Graph, user_object: UserObject, count: int) -> None:
    graph.retained_objects -= Counter({user_object: _check_count(count, graph.retained_objects[user_object])})
    user_object.release(count)
