uniform mat4 g_WorldMatrix;
uniform mat4 g_ViewMatrix;
uniform mat4 g_ProjectionMatrix;
uniform vec3 g_CameraPosition;
uniform float m_Morph;
uniform float m_TreeRange;

in vec3 inPosition;
in vec3 inNormal;
in vec4 inColor;
in float inTexCoord;  // the water's depth
in vec3 inTexCoord2;  // the morph target
in vec4 inTexCoord3;  // the water's flow, or a tree's foot and height
in vec4 inTexCoord4;  // the blend weights, or a tree's rotation

// With multisampling, a sliver's values would otherwise be read far outside it.
centroid out vec3 fromEye;
centroid out vec3 normal;
centroid out vec3 colour;
centroid out float waterDepth;
centroid out vec3 flow;
centroid out vec4 blend;

const float NEAR = 0.2;

vec3 turned(vec3 v, vec4 q) {
    return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

void main() {
    vec3 position = inPosition;
    normal = inNormal;
    colour = pow(inColor.rgb, vec3(2.2));
    waterDepth = inTexCoord;
    flow = inTexCoord3.xyz;
    blend = inTexCoord4;
#if defined(TREES)
    // Trees shrink away towards the end of their range, so that none pops up.
    float range = distance((g_WorldMatrix * vec4(inTexCoord3.xyz, 1.0)).xyz, g_CameraPosition);
    float height = inTexCoord3.w * (1.0 - smoothstep(0.7 * m_TreeRange, m_TreeRange, range));
    position = inTexCoord3.xyz + height * turned(position, inTexCoord4);
    normal = turned(normal, inTexCoord4);
    colour *= 0.75 + vec3(0.8, 0.5, 0.3) * fract(inTexCoord3.w * 17.0);
#elif defined(DRY) || defined(WET) || defined(WATER)
    position = mix(inTexCoord2, position, m_Morph);
#endif
    fromEye = (g_WorldMatrix * vec4(position, 1.0)).xyz - g_CameraPosition;
    normal = normalize(mat3(g_WorldMatrix) * normal);
    gl_Position = g_ProjectionMatrix * vec4(mat3(g_ViewMatrix) * fromEye, 1.0);
    // The fragment shader writes depth, so this z only clips, and only at the near plane.
    gl_Position.z = -NEAR * 2.0 + gl_Position.w * 0.5;
}
