in vec4 surface;

out vec4 fragment;

void main()
{
    fragment = surface;
}
