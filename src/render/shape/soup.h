// Loose triangles, as the shapes make them, and their welding into a geometry.
#ifndef TR_RENDER_SHAPE_SOUP_H
#define TR_RENDER_SHAPE_SOUP_H

#include "render/shape/geometry.h"

typedef TR_ARRAY(tr_corner) tr_soup; // three to a triangle

// A white corner with no place on the texture yet.
tr_corner tr_corner_at(tr_vec3 position, tr_vec3 normal);
// Both leave out a triangle that has two corners in one place.
void tr_soup_triangle(tr_soup *soup, tr_corner a, tr_corner b, tr_corner c);
void tr_soup_quad(tr_soup *soup, tr_corner a, tr_corner b, tr_corner c, tr_corner d);

// Uses up the soup. A triangle with no spans takes its texture from the side of the box it faces.
tr_geometry tr_soup_weld(tr_soup *soup, bool faceted);

// The two families of shapes, in metres.
void tr_soup_revolved(tr_soup *soup, const tr_form *form);
void tr_soup_prism(tr_soup *soup, const tr_form *form);

#endif
