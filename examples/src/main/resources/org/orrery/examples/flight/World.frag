#import "org/orrery/examples/flight/Air.glsllib"

uniform vec3 m_Eye;
uniform vec3 m_ToSun;
uniform float m_Reach;
uniform mat3 m_ToBody;
uniform vec3 m_GrainEye;
uniform float g_Time;

centroid in vec3 fromEye;
centroid in vec3 normal;
centroid in vec3 colour;
centroid in float waterDepth;
centroid in vec3 flow;
centroid in vec4 blend;  // plants, soil, rock and snow

out vec4 pixel;

const float SUNLIGHT = 1.7;
const float GRAIN_REPEAT = 16384.0;
const vec3 SKYLIGHT = vec3(0.13, 0.18, 0.27);
const vec3 DEEP_WATER = vec3(0.004, 0.022, 0.06);

float hash(vec3 cell) {
    uvec3 bits = uvec3(ivec3(cell));
    uint mixed = bits.x * 0x9e3779b1u + bits.y * 0x85ebca6bu + bits.z * 0xc2b2ae35u;
    mixed = (mixed ^ mixed >> 15) * 0x2c1b3c6du;
    mixed = (mixed ^ mixed >> 13) * 0x297a2d39u;
    return float(mixed >> 8) / 16777216.0;
}

// Value noise about 0 in w, and its slope in xyz. It fades out before it is finer than a pixel.
vec4 grain(vec3 place, float size, float footprint) {
    float shown = 1.0 - smoothstep(0.25 * size, size, footprint);
    if (shown <= 0.0) {
        return vec4(0.0);
    }
    vec3 cell = floor(place / size);
    vec3 part = place / size - cell;
    vec3 eased = part * part * (3.0 - 2.0 * part);
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 8; i++) {
        vec3 corner = vec3(i & 1, i >> 1 & 1, i >> 2);
        vec3 weight = mix(1.0 - eased, eased, corner);
        float value = hash(mod(cell + corner, GRAIN_REPEAT / size)) - 0.5;
        sum += value * vec4((2.0 * corner - 1.0) * weight.yzx * weight.zxy, weight.x * weight.y * weight.z);
    }
    return shown * vec4(sum.xyz * 6.0 * part * (1.0 - part), sum.w);
}

vec3 tilted(vec3 facing, vec3 slopeInBody) {
    vec3 slope = slopeInBody * m_ToBody;
    return normalize(facing - slope + facing * dot(slope, facing));
}

vec3 skylightAt(vec3 point) {
    float day = smoothstep(-0.12, 0.25, dot(normalize(point), m_ToSun));
    return 0.004 + SKYLIGHT * day * step(length(point), AIR_TOP);
}

vec3 ground(vec3 point, vec3 place, float footprint) {
    vec4 rough = vec4(0.0);
    for (float size = 1.0 / 32.0; size < 3000.0; size *= 4.0) {
        rough += grain(place, size, footprint);
    }
    // Each material has its own bumpiness and mottling.
    vec3 facing = tilted(normalize(normal), dot(blend, vec4(0.1, 0.06, 0.22, 0.04)) * rough.xyz);
    vec3 mottle = blend.x * vec3(0.46, 0.32, 0.3) + dot(blend.yzw, vec3(0.22, 0.45, 0.03));
    vec3 direct = SUNLIGHT * sunlightAt(point, m_ToSun) * max(0.0, dot(facing, m_ToSun));
    return colour * exp(rough.w * mottle) * (direct + skylightAt(point));
}

vec3 prop(vec3 point, vec3 place, float footprint) {
    vec3 facing = normalize(normal);
    float mottle = 1.0;
#if defined(TREES)
    vec4 leaves = grain(place, 0.25, footprint) + grain(place, 1.0, footprint);
    facing = tilted(facing, 0.45 * leaves.xyz);
    mottle = exp(0.9 * leaves.w);
#endif
    // Light wraps a little round the shaded side, in place of what the ground reflects.
    float lit = max(0.0, 0.2 + 0.8 * dot(facing, m_ToSun));
    return colour * mottle * (SUNLIGHT * sunlightAt(point, m_ToSun) * lit + 1.5 * skylightAt(point));
}

vec3 water(vec3 point, vec3 place, float footprint, vec3 ray) {
    vec3 up = normalize(point);
    vec3 drift = m_ToBody * up * mod(g_Time, 1024.0);
    // Two sets of ripples ride the current in turn, each starting afresh while it is faded out.
    float phase = fract(0.4 * g_Time);
    vec4 ripples = mix(grain(place + 0.5 * drift - 2.5 * phase * flow, 0.5, footprint),
        grain(place + 0.5 * drift - 2.5 * fract(phase + 0.5) * flow, 0.5, footprint), abs(2.0 * phase - 1.0));
    vec4 waves = ripples + grain(place + drift, 16.0, footprint) + grain(place - drift, 2.0, footprint);
    vec3 facing = tilted(up, 0.09 * waves.xyz);
    vec3 sun = SUNLIGHT * sunlightAt(point, m_ToSun);
    float depth = max(0.0, waterDepth);
    vec3 body = mix(DEEP_WATER, vec3(0.01, 0.1, 0.15), exp(-depth / 120.0));
    body = mix(body, vec3(0.2, 0.18, 0.1), exp(-depth * vec3(2.4, 1.2, 0.8)));
    vec3 light = body * (sun * max(0.0, dot(up, m_ToSun)) + skylightAt(point));
    // Waves too small to see still scatter the sun's image, and dull the mirror at the horizon.
    float blur = smoothstep(0.0, 12.0, log2(footprint * 16.0));
    float mirror = 0.02 + 0.45 * pow(1.0 - clamp(dot(-ray, facing), 0.0, 1.0), 5.0);
    float glint = pow(max(0.0, dot(facing, normalize(m_ToSun - ray))), mix(700.0, 70.0, blur));
    return mix(light, 3.2 * (skylightAt(point) - 0.004), mirror) + sun * glint * mix(1.6, 0.1, blur);
}

vec3 space(vec3 ray) {
    vec3 inBody = m_ToBody * ray * 300.0;
    vec3 cell = floor(inBody);
    float star = pow(hash(cell), 400.0) * (1.0 - smoothstep(0.0, 0.5, length(inBody - cell - 0.5)));
    float day = airDensity(m_Eye * 0.996) * smoothstep(-0.2, 0.0, dot(normalize(m_Eye), m_ToSun));
    float offSun = distance(ray, m_ToSun);
    return star * (1.0 - day) + vec3(1.0, 0.9, 0.72) * (2.5 * exp(-90.0 * offSun) + 0.25 * exp(-14.0 * offSun));
}

void main() {
    float range = length(fromEye);
    vec3 ray = fromEye / range;
    vec3 point = m_Eye + fromEye * m_Reach;
    vec3 place = m_GrainEye + m_ToBody * fromEye;
    float footprint = sqrt(length(dFdx(fromEye)) * length(dFdy(fromEye))) * 2.0;
#if defined(DRY)
    vec3 light = ground(point, place, footprint);
#elif defined(WET)
    // The distant world has its water in its one mesh, and coarse water may sag below the floor.
    bool wet = waterDepth > 0.0;
    vec3 light = wet ? water(point, place, footprint, ray) : ground(point, place, footprint);
#elif defined(TREES) || defined(PROP)
    vec3 light = prop(point, place, footprint);
#elif defined(WATER)
    vec3 light = water(point, place, footprint, ray);
#elif defined(SUN)
    vec3 light = vec3(20.0, 19.0, 17.0);
#else
    vec3 light = space(ray);
    range = 1e9;
#endif
    light = throughAir(light, m_Eye, ray, range * m_Reach, m_ToSun);
    pixel = vec4(pow(1.0 - exp(-1.35 * light), vec3(1.0 / 2.2)), 1.0);
    // Logarithmic depth resolves a millionth of the distance, from 0.2 m to beyond the far plane.
    gl_FragDepth = min(1.0, log2(1.0 + range) / 29.0);
}
