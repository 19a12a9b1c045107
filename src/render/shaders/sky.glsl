// The gradient and the sun, or six images. At and below the horizon it is exactly the fog.
VARYING vec3 direction;
flat VARYING vec3 high, low, to_sun, halo_color, disc_color;

#ifdef VERTEX
void main() {
    vec2 corner = square_corner();
#ifndef TEXTURED
    // The picture was cleared to the horizon's colour, and the camera never rolls.
    corner.y = max(corner.y, min(-forward.y / max(up.y * up.w, 1e-6), 1.0));
#endif
    gl_Position = vec4(corner, 1.0, 1.0);
    direction = forward.xyz + right.xyz * (right.w * corner.x) + up.xyz * (up.w * corner.y);
    high = zenith.rgb, low = horizon.rgb, to_sun = sun.xyz;
    halo_color = sun_color.rgb * min(1.5 * sunlight.r, 1.0);
    disc_color = 0.62 + 0.45 * sun_color.rgb;
}
#elif defined(TEXTURED)
uniform samplerCube picture;

void main() { pixel = vec4(texture(picture, direction * vec3(1.0, 1.0, -1.0)).rgb, 1.0); }
#else
void main() {
    vec3 toward = normalize(direction);
    float height = max(toward.y, 0.0);
    float haze = (1.0 - height) / (1.0 + 4.0 * height + 9.0 * height * height);
    vec3 sky = mix(high, low, haze);

    vec3 aside = toward - to_sun;
    float apart = dot(aside, aside);
    float halo = 0.0026 / (0.004 + apart) + 0.04 / (0.2 + apart);
    float disc = clamp((0.0009 - apart) * 8000.0, 0.0, 1.0);
    float risen = min(30.0 * height, 1.0);
    sky += (1.0 - sky) * halo_color * (halo * risen);
    sky = mix(sky, disc_color, disc * risen);
    pixel = vec4(sky + dither(), 1.0);
}
#endif
