in vec4 surface;
in vec3 normal;
in vec3 place;
in vec2 uv;
#ifdef SPRITES
flat in vec4 bounds;
#endif

uniform sampler2D picture;
uniform float alphaCutoff;
uniform int lightCount;
uniform vec4 lightPlaces[8]; // w is the range.
uniform vec3 lightColors[8];

out vec4 fragment;

#ifdef SHADED_AT_VERTICES
void main()
{
    fragment = surface;
}
#else
void main()
{
    vec4 color = surface;
#ifdef TEXTURED
#ifdef SPRITES
    // Held to the centres of the sprite's outer pixels, and without mipmaps, so that no neighbour in the sheet shows.
    color *= textureLod(picture, min(max(uv, bounds.xy), bounds.zw), 0.0);
#else
    color *= texture(picture, uv);
#endif
#if defined(LINEAR_OUTPUT) || defined(SPRITES)
    // A hole in a picture must not hide what lies behind it.
    if (color.a < 0.02)
        discard;
#endif
#endif

#ifdef CUT_OUT
    if (color.a < alphaCutoff)
        discard;
    color.a = 1.0;
#endif
#ifdef LIT
    vec3 facing = normalize(normal);
#ifdef TWO_SIDED
    facing = gl_FrontFacing ? facing : -facing;
#endif
    vec3 light = daylight(facing);
#ifdef POINT_LIGHTS
    for (int i = 0; i < lightCount; ++i) {
        vec3 towards = lightPlaces[i].xyz - place;
        float distance = max(length(towards), 1e-6);
        float fade = max(1.0 - distance / lightPlaces[i].w, 0.0);
        light += lightColors[i] * (fade * fade * max(dot(facing, towards) / distance, 0.0));
    }
#endif
    color.rgb *= light;
#endif
    fragment = toOutput(color);
}
#endif
