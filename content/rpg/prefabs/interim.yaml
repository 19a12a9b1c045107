torch: {shape: box, size: [0.6, 1.2, 0.6], color: "#b5793f"}
door: {shape: box, size: [0.6, 1.2, 0.6], color: "#b5793f"}
chest: {shape: box, size: [0.6, 1.2, 0.6], color: "#b5793f"}
portal: {shape: box, size: [0.6, 1.2, 0.6], color: "#b5793f"}
herb: {shape: box, size: [0.6, 1.2, 0.6], color: "#b5793f"}
potion: {shape: box, size: [0.6, 1.2, 0.6], color: "#b5793f"}
shrine: {shape: box, size: [0.6, 1.2, 0.6], color: "#b5793f"}
