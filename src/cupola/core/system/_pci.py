"""The PCI address and PCIe link of a GPU."""

from functools import partial

from cupola.bindings import nvml
from cupola.core.system._properties import Snapshot, define_field, define_query

_get_rx_throughput = partial(nvml.device_get_pcie_throughput, counter=nvml.PcieUtilCounter.RX_BYTES)
_get_tx_throughput = partial(nvml.device_get_pcie_throughput, counter=nvml.PcieUtilCounter.TX_BYTES)


class PciInfo(Snapshot):
    """The PCI information of a GPU. Link properties are queried on each access."""

    def __init__(self, pci_info_ext: nvml.PciInfoExt_v1, handle: int) -> None:
        super().__init__(pci_info_ext)
        self._handle = handle

    bus_id: str = define_field("bus_id", 'The full PCI address, such as "00000000:01:00.0".')
    domain: int = define_field("domain", "The PCI domain.")
    bus: int = define_field("bus", "The PCI bus number.")
    device: int = define_field("device_", "The PCI device number.")
    vendor_id: int = define_field("pci_device_id", "The PCI vendor ID.", lambda ids: ids & 0xFFFF)
    device_id: int = define_field("pci_device_id", "The PCI device ID.", lambda ids: ids >> 16)
    subsystem_id: int = define_field("pci_sub_system_id", "The PCI subsystem ID and subsystem vendor ID.")
    base_class: int = define_field("base_class", "The PCI base class.")
    sub_class: int = define_field("sub_class", "The PCI subclass.")

    link_generation = define_query(
        nvml.device_get_max_pcie_link_generation,
        "The maximum PCIe generation of the GPU and its slot together.",
    )
    max_link_generation = define_query(
        nvml.device_get_gpu_max_pcie_link_generation, "The maximum PCIe generation of the GPU."
    )
    current_link_generation = define_query(
        nvml.device_get_curr_pcie_link_generation, "The current PCIe generation."
    )
    max_link_width = define_query(
        nvml.device_get_max_pcie_link_width, "The maximum lane count of the GPU and its slot together."
    )
    current_link_width = define_query(nvml.device_get_curr_pcie_link_width, "The current lane count.")
    rx_throughput: int = define_query(
        _get_rx_throughput, "The receive throughput in KB/s, measured over 20 ms."
    )
    tx_throughput: int = define_query(
        _get_tx_throughput, "The transmit throughput in KB/s, measured over 20 ms."
    )
    replay_counter = define_query(nvml.device_get_pcie_replay_counter, "The number of PCIe packet replays.")
