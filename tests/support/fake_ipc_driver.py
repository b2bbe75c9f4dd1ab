"""The fake driver, extended with pools, virtual memory and IPC."""

import os

from tests.support.fake_driver import FakeDriver, pack_int32, pack_uint64

IPC_DESTRUCTOR_BY_CONSTRUCTOR = {
    "cuMemPoolCreate": "cuMemPoolDestroy",
    "cuMemPoolImportFromShareableHandle": "cuMemPoolDestroy",
    "cuMemPoolImportPointer": "cuMemFreeAsync",
    "cuMemCreate": "cuMemRelease",
    "cuMemImportFromShareableHandle": "cuMemRelease",
    "cuMemAddressReserve": "cuMemAddressFree",
    "cuIpcOpenEventHandle": "cuEventDestroy",
}


class FakeIpcDriver(FakeDriver):
    def __init__(self):
        super().__init__()
        self.mode = 0
        for constructor, destructor in IPC_DESTRUCTOR_BY_CONSTRUCTOR.items():
            self.set_handler(constructor, self._create_object)
            self.set_handler(destructor, lambda call: not self.live_handles.pop(call.words[0], None))
        self.set_handler("cuMemMap", lambda call: self.live_handles.update({-call.words[0]: call.function}))
        self.set_handler("cuMemUnmap", lambda call: not self.live_handles.pop(-call.words[0], None))
        self.set_handler("cuMemGetAllocationGranularity", lambda call: call.write(0, pack_uint64(2 << 20)))
        self.set_handler("cuPointerGetAttribute", lambda call: call.write(0, pack_uint64(1 << 20)))
        self.set_handler("cuMemPoolExportPointer", lambda call: call.write(0, pack_uint64(call.words[1])))
        self.set_handler("cuThreadExchangeStreamCaptureMode", self._exchange_mode)
        for function in ("cuMemExportToShareableHandle", "cuMemPoolExportToShareableHandle"):
            self.set_handler(
                function, lambda call: call.write(0, pack_int32(os.open(os.devnull, os.O_RDONLY)))
            )

    def _exchange_mode(self, call):
        previous, self.mode = self.mode, call.read(0, 4)[0]
        call.write(0, pack_int32(previous))
