# For model.c. It has the clips idle, walk and wave.
toadstool: {model: model/toadstool.glb, height: 2}
