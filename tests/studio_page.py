"""A hand on the studio's page."""

from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).first


def settled(page):
    """Until every edit is saved and shown."""
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    expect(page.locator(".saved")).not_to_contain_text("Saving")


def on_table(drawing, spot):
    if "roads" in drawing:
        dots = {f"{road['name']}:{n}": at for road in drawing["roads"] for n, at in enumerate(road["dots"], 1)}
        return dots.get(spot) or next(node["at"] for node in drawing["nodes"] if node["id"] == spot)
    tile, (x, y) = next((t["name"], s["at"]) for t in drawing["tiles"] for s in t["spaces"] if s["id"] == spot)
    a, b, c, d, e, f = next(place["matrix"] for place in drawing["circuits"][0]["laid"] if place["tile"] == tile)
    return [a * x + c * y + e, b * x + d * y + f]


def at(page, track, spot):
    """Where on screen a node, a dot or a space is."""
    layer = page.locator(".world svg > g[transform]").first
    mapped = "(layer, [x, y]) => new DOMPoint(x, y).matrixTransform(layer.getScreenCTM()).toJSON()"
    point = layer.evaluate(mapped, on_table(track.reload()["drawing"], spot))
    return point["x"], point["y"]


def click(page, track, *spots):
    for spot in spots:
        page.mouse.click(*at(page, track, spot))
        settled(page)


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=5)
    page.mouse.up()
    settled(page)
