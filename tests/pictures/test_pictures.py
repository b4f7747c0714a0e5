"""Pictures are judged by where their text and shapes end up."""

from itertools import combinations, permutations
from random import Random

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QFontDatabase, QImage, QPainter, QPainterPathStroker

from tutor.base.bundled import bundled
from tutor.model.picture import (
    Fact,
    FactCards,
    Individual,
    IndividualTable,
    RelationGraph,
    SetDiagram,
    Speaker,
    SpeakerCards,
)
from tutor.pictures.drawing import Shape, TextLine
from tutor.pictures.layout import lay_out
from tutor.pictures.style import PictureStyle

NAMES = ("Ada", "Massimiliano", "Samira", "Luca", "Nicolò", "Teo")
LABELS = (
    "suonano uno strumento a fiato",
    "violinisti",
    "giocano a scacchi",
    "elettrocardiografisti",
    "puntuali",
    "hanno letto l’ultimo libro della saga",
)
NOTE = "persona inventata per questo caso"
SIZES = [(16, 560), (14, 320), (21, 480), (32, 700), (48, 320)]  # of the font, and of the picture


@pytest.fixture(scope="module")
def style(qapp):
    for font in (bundled("resources") / "fonts").glob("*.otf"):
        QFontDatabase.addApplicationFont(str(font))

    def of_size(pixels):
        font = QFont("Inter")
        font.setPixelSize(pixels)
        sets = ("#1f4fa3", "#855500", "#146c3c")
        return PictureStyle(font, "#1c2333", "#4d5669", "#ffffff", "#727b8c", "#146c3c", "#a8261a", sets)

    return of_size


def texts(drawing):
    leaves = drawing.box.leaves()
    return [(leaf.text, leaf.rect.translated(x, y)) for x, y, leaf in leaves if isinstance(leaf, TextLine)]


def shapes(drawing, role=None):
    found = [(x, y, leaf) for x, y, leaf in drawing.box.leaves() if isinstance(leaf, Shape)]
    if role == "hatching":
        return [leaf.clip.translated(x, y) for x, y, leaf in found if leaf.role == role]
    return [leaf.path.translated(x, y) for x, y, leaf in found if role in (None, leaf.role) and not leaf.clip]


def traced(path):
    return QPainterPathStroker().createStroke(path)


def assert_legible(drawing, width, expected):
    """All the text is there, inside the picture, and no line of it touches another."""
    lines, whole = texts(drawing), QRectF(-0.01, -0.01, width + 0.02, drawing.height + 0.02)
    assert all(whole.contains(box) for _, box in lines)
    for bounds in (path.boundingRect() for path in shapes(drawing)):
        assert whole.contains(bounds.topLeft()) and whole.contains(bounds.bottomRight())
    for (text, box), (other, other_box) in combinations(lines, 2):
        assert not box.adjusted(0.01, 0.01, -0.01, -0.01).intersects(other_box), (text, other)
    written = "".join(text for text, _ in lines).replace(" ", "")
    assert [text for text in expected if text.replace(" ", "") not in written] == []


def people(rng, count):
    return [Individual(name, rng.random() < 0.5) for name in rng.sample(NAMES, count)]


def zone_sets(count):
    zones = [zone for size in range(count + 1) for zone in combinations(range(count), size)]
    return [chosen for size in range(1, len(zones) + 1) for chosen in combinations(zones, size)]


def diagram(zones, *members, sets=LABELS[1:4]):
    return SetDiagram(sets, zones, members, "nessuno", NOTE)


def zones_at(drawing, count):
    outlines = [shapes(drawing, f"set {position}")[0] for position in range(count)]
    return lambda point: tuple(position for position, path in enumerate(outlines) if path.contains(point))


@pytest.mark.parametrize(("pixels", "width"), SIZES)
def test_everyone_is_inside_exactly_their_sets(style, pixels, width):
    rng = Random(pixels)
    for count in (1, 2, 3):
        for zones in zone_sets(count):
            members = [(person, rng.choice(zones)) for person in people(rng, rng.randint(1, 6))]
            picture = diagram(zones, *members, sets=tuple(rng.sample(LABELS, count)))
            drawing = lay_out(picture, style(pixels), width)
            assert_legible(drawing, width, [*picture.sets, *(person.name for person, _ in members)])
            if not shapes(drawing, "set 0"):
                assert width < 30 * pixels, "a list stands in for a diagram only where room is short"
                continue
            zone_at, boxes = zones_at(drawing, count), dict(texts(drawing))
            for person, zone in members:
                assert zone_at(boxes[person.name].center()) == zone
            for _, box in texts(drawing):
                corners = (box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight())
                assert {zone_at(corner) for corner in corners} == {zone_at(box.center())}


def test_each_allowed_zone_is_drawn_and_any_other_is_hatched(style):
    for zones in zone_sets(3):
        drawing = lay_out(diagram(zones), style(10), 350)
        zone_at, hatched = zones_at(drawing, 3), shapes(drawing, "hatching")
        frame = shapes(drawing)[0]
        points = (QPointF(x + 0.37, y + 0.37) for x in range(0, 350, 7) for y in range(0, drawing.height, 7))
        clear = (p for p in points if frame.contains(p) and not any(path.contains(p) for path in hatched))
        assert {zone_at(point) for point in clear} == set(zones)


@pytest.mark.parametrize(
    "zones",
    [
        ((), (0,), (0, 1), (0, 1, 2)),
        ((), (0,), (1,), (2,)),
        ((), (0,), (2,), (0, 1)),
        ((), (0,), (2,), (0, 1), (0, 2), (0, 1, 2)),
        zone_sets(3)[-1],
    ],
)
def test_the_usual_syllogisms_are_drawn_exactly_and_compactly(style, zones):
    members = (Individual("Ada", True), zones[-1]), (Individual("Samira", False), ())
    drawing = lay_out(diagram(zones, *members, sets=LABELS[:3]), style(16), 560)
    assert not shapes(drawing, "hatching")
    assert drawing.height <= 260


def test_an_empty_overlap_says_nobody_but_a_set_with_members_does_not(style):
    ada = Individual("Ada", False)
    drawing = lay_out(diagram(zone_sets(2)[-1], (ada, (0,)), (ada, (1,)), sets=LABELS[:2]), style(16), 560)
    assert [zones_at(drawing, 2)(box.center()) for text, box in texts(drawing) if text == "nessuno"] == [
        (0, 1)
    ]
    nested = lay_out(diagram(((), (0,), (0, 1), (0, 1, 2)), (ada, (0, 1, 2))), style(16), 560)
    assert "nessuno" not in dict(texts(nested))


@pytest.mark.parametrize("invented", [True, False])
def test_the_legend_explains_invented_individuals_only_if_there_are_any(style, invented):
    drawing = lay_out(
        diagram(((), (0,)), (Individual("Ada", invented), (0,)), sets=LABELS[:1]), style(16), 560
    )
    assert (NOTE in dict(texts(drawing))) == invented


@pytest.mark.parametrize(("pixels", "width"), SIZES)
@pytest.mark.parametrize("count", range(1, 8))
def test_arrows_avoid_nodes_and_labels(style, pixels, width, count):
    rng = Random(count)
    for _ in range(4):
        names = [*NAMES, "Zoe"][:count]
        nodes = tuple(
            (Individual(name, False), tuple(rng.sample(LABELS, rng.randint(0, 2)))) for name in names
        )
        picture = RelationGraph(nodes, tuple(permutations(range(count), 2)), False, "è più alto di", NOTE)
        drawing = lay_out(picture, style(pixels), width)
        assert_legible(drawing, width, [*names, picture.legend, *(tag for _, tags in nodes for tag in tags)])
        discs = shapes(drawing, "node")
        if (pixels, width) == SIZES[0] and count <= 4:
            assert len(discs) == count
        for edge in map(traced, shapes(drawing, "edge")):
            assert not any(edge.intersects(box) for _, box in texts(drawing))
            assert not any(edge.intersects(disc) for disc in discs)


def test_an_arrow_points_at_its_target(style):
    nodes = tuple((Individual(name, False), ()) for name in NAMES[:3])
    drawing = lay_out(RelationGraph(nodes, ((2, 0),), False, "conosce", NOTE), style(16), 560)
    tip = shapes(drawing, "arrowhead")[0].boundingRect().center()
    nearest, _ = min(texts(drawing), key=lambda line: (line[1].center() - tip).manhattanLength())
    assert nearest == NAMES[0]


@pytest.mark.parametrize(("pixels", "width"), SIZES)
@pytest.mark.parametrize("count", range(1, 7))
def test_cards_and_tables_fit(style, pixels, width, count):
    rng = Random(count)
    names, labels = NAMES[:count], LABELS[:count]
    speakers = (
        Speaker(name, False, "bugiarda", says, "frase falsa")
        for name, says in zip(names, labels, strict=True)
    )
    assert_legible(
        lay_out(SpeakerCards(tuple(speakers)), style(pixels), width), width, [*names, *labels, "frase falsa"]
    )
    facts = FactCards(tuple(Fact(label, True, "vero") for label in labels))
    assert_legible(lay_out(facts, style(pixels), width), width, [*labels, "vero"])
    for rows in (1, 3, 6):
        values = tuple((person, (True,) * count) for person in people(rng, rows))
        drawing = lay_out(IndividualTable(labels, values, "sì", "no", NOTE), style(pixels), width)
        assert_legible(drawing, width, [*labels, *(person.name for person, _ in values)])
        assert [text for text, _ in texts(drawing)].count("sì") == rows * count


def test_painting_stays_inside_the_picture_and_uses_the_colours_of_the_style(style):
    picture = diagram(((0,), (0, 1), (2,)), (Individual("Ada", True), (0, 1)))
    drawing = lay_out(picture, style(32), 700)
    image = QImage(720, drawing.height + 20, QImage.Format.Format_RGB32)
    image.fill(QColor("#000000"))
    with QPainter(image) as painter:
        drawing.paint(painter)
    pixels = {
        (x, y): image.pixelColor(x, y).name() for x in range(0, 720, 3) for y in range(0, image.height(), 3)
    }
    assert {colour for (x, y), colour in pixels.items() if x > 700 or y > drawing.height} == {"#000000"}
    assert set(style(32).sets) <= set(pixels.values())
