"""Where things are in the window."""

from PySide6.QtCore import QPoint, QRect


def show_at(driver, width, height, zoom=100):
    if zoom != driver.window.preferences.zoom:
        driver.window.preferences.prefer("zoom", zoom)
        driver.qtbot.wait(1)
    driver.window.resize(width, height)
    driver.qtbot.wait(1)
    assert driver.window.size().toTuple() == (width, height)


def place(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def is_whole(widget):
    parent = widget.parentWidget()
    while parent and place(parent).contains(place(widget)):
        parent = parent.parentWidget()
    return parent is None
