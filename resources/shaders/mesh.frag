in vec4 surface;
in vec3 normal;
in vec3 place;
in vec2 uv;

uniform sampler2D picture;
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
    color *= texture(picture, uv);
#ifdef LINEAR_OUTPUT
    // A hole in a picture must not hide what lies behind it.
    if (color.a < 0.02)
        discard;
#endif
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
