"""Fits the weight of an RMSNorm layer with PyTorch."""

import torch
from rms_norm import rms_norm

import cupola


def train(step_count: int = 5) -> list[float]:
    """Return the loss of each step."""
    device = "cuda" if cupola.is_available() else "cpu"
    x = torch.randn(8, 100, generator=torch.Generator().manual_seed(0)).to(device, torch.bfloat16)
    weight = torch.nn.Parameter(torch.ones(100, device=device, dtype=torch.bfloat16))
    optimizer, losses = torch.optim.SGD([weight], lr=20), []
    for _ in range(step_count):
        loss = (rms_norm(x, weight) - 3 * x).float().square().mean()
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        losses.append(loss.item())
    return losses


if __name__ == "__main__":
    print(train())
    rms_norm.print_results()
