layout(location = 0) in vec3 from;
layout(location = 1) in vec3 to;
layout(location = 2) in vec4 color;

uniform mat4 viewProjection;

out vec4 surface;

void main()
{
    surface = toOutput(toLinear(color));
    gl_Position = viewProjection * vec4(gl_VertexID == 0 ? from : to, 1.0);
}
