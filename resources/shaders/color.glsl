// Put in front of every shader.

// Light adds up in linear values; colours come in and go out as sRGB.

vec4 toLinear(vec4 color)
{
    vec3 c = max(color.rgb, 0.0);
    return vec4(mix(c / 12.92, pow((c + 0.055) / 1.055, vec3(2.4)), step(0.04045, c)), color.a);
}

// What to write to the framebuffer: an sRGB one encodes by itself.
vec4 toOutput(vec4 color)
{
#ifdef LINEAR_OUTPUT
    return color;
#else
    vec3 c = color.rgb;
    return vec4(mix(c * 12.92, 1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, c)), 1.0);
#endif
}

// Without a texture, a point light, a back face or holes, a vertex can work out the final colour, and a pixel only
// copies it.
#if !defined(TEXTURED) && !defined(POINT_LIGHTS) && !defined(TWO_SIDED) && !defined(CUT_OUT)
#define SHADED_AT_VERTICES
#endif

uniform vec3 ambient;
uniform vec3 sun;
uniform vec3 towardsSun;

vec3 daylight(vec3 normal)
{
    return ambient + sun * max(dot(normal, towardsSun), 0.0);
}
