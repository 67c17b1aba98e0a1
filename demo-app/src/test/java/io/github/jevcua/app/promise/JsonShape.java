package io.github.jevcua.app.promise;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import io.github.jevcua.core.internal.Json;
import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Describes the JSON that Jackson writes for a type: every field, also those that a given run would leave out. */
final class JsonShape {
    private static final String INDENT = "\n  ";

    private final Map<Class<?>, String> named;

    /** @param named types that are described once, and elsewhere referred to by these names */
    JsonShape(Map<Class<?>, String> named) {
        this.named = named;
    }

    String of(Class<?> type) {
        return describe(Json.MAPPER.constructType(type));
    }

    private String reference(JavaType type) {
        return named.containsKey(type.getRawClass()) ? "<" + named.get(type.getRawClass()) + ">" : describe(type);
    }

    private String describe(JavaType type) {
        Class<?> raw = type.getRawClass();
        if (raw == String.class || raw == byte[].class) {
            return "text";
        }
        if (raw == boolean.class || raw == Boolean.class) {
            return "flag";
        }
        if (raw.isPrimitive() || type.isTypeOrSubTypeOf(Number.class)) {
            return List.of(double.class, Double.class).contains(raw) ? "number" : "integer";
        }
        if (type.isTypeOrSubTypeOf(JsonNode.class)) {
            return "any JSON";
        }
        if (type.isEnumType()) {
            return Stream.of(raw.getEnumConstants()).map(Json::write).sorted().collect(joining(" | "));
        }
        if (type.isContainerType()) {
            return (type.isMapLikeType() ? "map of " : "list of ") + reference(type.getContentType());
        }
        return raw.isSealed() ? alternatives(raw) : object(type);
    }

    private String alternatives(Class<?> sealed) {
        return Stream.of(sealed.getPermittedSubclasses())
                .map(kind -> INDENT + "- " + tag(sealed, kind) + of(kind).replace("\n", INDENT))
                .sorted()
                .collect(joining("", "one of", ""));
    }

    private static String tag(Class<?> sealed, Class<?> kind) {
        JsonTypeInfo tagged = sealed.getAnnotation(JsonTypeInfo.class);
        if (tagged == null) {
            return "";
        }
        String name = Stream.ofNullable(sealed.getAnnotation(JsonSubTypes.class))
                .flatMap(listed -> Stream.of(listed.value()))
                .filter(listed -> listed.value() == kind)
                .map(JsonSubTypes.Type::name)
                .findFirst()
                .orElse(kind.getSimpleName());
        return tagged.property() + " = \"" + name + "\": ";
    }

    private String object(JavaType type) {
        BeanDescription bean = Json.MAPPER.getSerializationConfig().introspect(type);
        if (bean.findJsonValueAccessor() != null) {
            return reference(bean.findJsonValueAccessor().getType());
        }
        boolean isTerse = bean.findPropertyInclusion(JsonInclude.Value.empty()).getValueInclusion()
                == JsonInclude.Include.NON_EMPTY;
        return bean.findProperties().stream()
                .filter(BeanPropertyDefinition::couldSerialize)
                .sorted(Comparator.comparing(BeanPropertyDefinition::getName))
                .map(field -> INDENT
                        + field.getName()
                        + (isOptional(field) ? "?: " : ": ")
                        + reference(field.getAccessor().getType()).replace("\n", INDENT))
                .collect(joining("", isTerse ? "object, without its empty fields" : "object", ""));
    }

    private static boolean isOptional(BeanPropertyDefinition field) {
        return field.getAccessor().getMember() instanceof Method getter
                && getter.getAnnotatedReturnType().isAnnotationPresent(Nullable.class);
    }
}
