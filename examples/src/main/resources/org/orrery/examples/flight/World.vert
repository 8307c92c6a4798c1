uniform mat4 g_WorldMatrix;
uniform mat4 g_ViewMatrix;
uniform mat4 g_ProjectionMatrix;
uniform vec3 g_CameraPosition;

in vec3 inPosition;
in vec3 inNormal;
in vec4 inColor;
in float inTexCoord;

// With multisampling, a sliver's values would otherwise be read far outside it.
centroid out vec3 fromEye;
centroid out vec3 normal;
centroid out vec3 colour;
centroid out float heightAboveSea;

const float NEAR = 0.2;

void main() {
    fromEye = (g_WorldMatrix * vec4(inPosition, 1.0)).xyz - g_CameraPosition;
    normal = normalize(mat3(g_WorldMatrix) * inNormal);
    colour = pow(inColor.rgb, vec3(2.2));
    heightAboveSea = inTexCoord;
    gl_Position = g_ProjectionMatrix * vec4(mat3(g_ViewMatrix) * fromEye, 1.0);
    // The fragment shader writes depth, so this z only clips, and only at the near plane.
    gl_Position.z = -NEAR * 2.0 + gl_Position.w * 0.5;
}
