# An empty Panda3D program.
from direct.showbase.ShowBase import ShowBase
from panda3d.core import loadPrcFileData

loadPrcFileData("", "load-display pandagl\nwin-size 1280 720\nwin-origin 0 0")
ShowBase().run()
