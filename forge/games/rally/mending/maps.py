"""The board with the proposals numbered on it."""

from collections.abc import Sequence

from forge.draw.charts import heat_colour
from forge.draw.scene import Figure, Path
from forge.draw.shapes import circle
from forge.draw.style import Style
from forge.games.rally.lab.maps import whole_board
from forge.games.rally.track.landscapes.looks import styled
from forge.games.rally.track.rally import Rally
from forge.workshop import Proposal

_SIGN_MM = 4.2


def marked_map(rally: Rally, proposals: Sequence[Proposal], style: Style) -> Figure:
    style = styled(rally, style)
    labels, under = whole_board(rally, style)
    plain, theme = labels.map, style.theme
    for stage in rally.stages:
        labels.post_signs(stage, _SIGN_MM)
    for number, proposal in enumerate(proposals, 1):
        halos = (circle(*plain.pos[dot], 3.2 * plain.radius) for dot in proposal.spots)
        under.insert(1, Path(tuple(step for halo in halos for step in halo), heat_colour(0.2, theme)))
        labels.tag(proposal.spots[len(proposal.spots) // 3], f"#{number}", heat_colour(0.8, theme))
    return plain.figure(under, labels.art)
