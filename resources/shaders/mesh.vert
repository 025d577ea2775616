layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec3 vertexNormal;
layout(location = 2) in vec2 vertexUv;
layout(location = 3) in vec4 vertexColor;
layout(location = 4) in vec3 position;
layout(location = 5) in vec4 rotation;
layout(location = 6) in vec3 scale;
layout(location = 7) in vec4 color;
#ifdef SPRITES
layout(location = 8) in vec4 region;
uniform vec2 texel;
flat out vec4 bounds;
#endif

uniform mat4 viewProjection;

out vec4 surface;
out vec3 normal;
out vec3 place;
out vec2 uv;

vec3 rotated(vec3 v)
{
    return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v);
}

void main()
{
    place = position + rotated(vertexPosition * scale);
    // Multiplying by the other two scales keeps a normal square to a stretched face, without dividing by zero.
    vec3 shape = scale / max(abs(scale.x), max(abs(scale.y), abs(scale.z)));
    // That alone would point a mirrored instance's normals inwards.
    float mirror = shape.x * shape.y * shape.z < 0.0 ? -1.0 : 1.0;
    normal = normalize(rotated(vertexNormal * shape.yzx * shape.zxy)) * mirror;
    surface = toLinear(color) * toLinear(vertexColor);
#ifdef SHADED_AT_VERTICES
#ifdef LIT
    surface.rgb *= daylight(normal);
#endif
    surface = toOutput(surface);
#endif
#ifdef SPRITES
    uv = (region.xy + vertexUv * region.zw) * texel;
    vec2 corner = region.xy + region.zw;
    bounds = vec4(min(region.xy, corner) + 0.5, max(region.xy, corner) - 0.5) * texel.xyxy;
#else
    uv = vertexUv;
#endif
    gl_Position = viewProjection * vec4(place, 1.0);
}
