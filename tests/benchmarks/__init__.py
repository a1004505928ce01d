from gui.shell.qt_loading import load_qt

# As in a real launch.
load_qt()
