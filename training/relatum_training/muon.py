"""Muon (Jordan et al. 2024): momentum, made near-orthogonal before each step."""

from typing import Any

import torch
from torch import Tensor


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: list[Tensor], rate: float, decay: float) -> None:
        super().__init__(matrices, {"lr": rate, "decay": decay})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            for matrix in group["params"]:
                if matrix.grad is not None:
                    momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
                    momentum.lerp_(matrix.grad, 0.07)
                    matrix.mul_(1 - group["lr"] * group["decay"])
                    # Scaled to the size of an Adam step, so that one rate serves both.
                    size = 0.2 * max(matrix.shape) ** 0.5
                    matrix.add_(orthogonalised(matrix.grad.lerp(momentum, 0.93)), alpha=-group["lr"] * size)


def orthogonalised(update: Tensor) -> Tensor:
    tall = update.shape[0] > update.shape[1]
    wide: Tensor = ((update.T if tall else update) / (update.norm() + 1e-7)).bfloat16().contiguous()
    for _ in range(4):
        gram = wide @ wide.T
        wide = torch.addmm(wide, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), wide, beta=3.4445)
    return wide.T if tall else wide
