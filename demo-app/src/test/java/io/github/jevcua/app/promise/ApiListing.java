package io.github.jevcua.app.promise;

import static java.util.stream.Collectors.joining;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javassist.bytecode.AccessFlag;
import javassist.bytecode.AttributeInfo;
import javassist.bytecode.ClassFile;
import javassist.bytecode.MethodInfo;
import javassist.bytecode.SignatureAttribute;

/** Lists the types and members that docs/architecture.md promises, from a module's compiled classes. */
final class ApiListing {
    private static final int VISIBLE = AccessFlag.PUBLIC | AccessFlag.PROTECTED;
    private static final Pattern LIBRARY_MADE = Pattern.compile("Only [^.]* makes[\\s*]+these");

    private final Path module;
    private final Map<String, ClassFile> types = new TreeMap<>();

    private ApiListing(Path module) {
        this.module = module;
    }

    static List<Declaration> of(Path module) throws IOException {
        ApiListing listing = new ApiListing(module);
        try (Stream<Path> files = Files.walk(module.resolve("target/classes"))) {
            for (Path file :
                    files.filter(each -> each.toString().endsWith(".class")).toList()) {
                try (DataInputStream in = new DataInputStream(Files.newInputStream(file))) {
                    ClassFile type = new ClassFile(in);
                    listing.types.put(type.getName(), type);
                }
            }
        }
        Stream.Builder<Declaration> all = Stream.builder();
        for (ClassFile type : listing.types.values()) {
            if (listing.isPromised(type)) {
                all.add(header(type));
                listing.members(type).forEach(all);
            }
        }
        return all.build().toList();
    }

    private boolean isPromised(ClassFile type) {
        String name = type.getName();
        return !name.contains(".internal.")
                && isVisible(type.getAccessFlags())
                && (!name.contains("$") || isPromised(types.get(name.substring(0, name.lastIndexOf('$')))));
    }

    private static boolean isVisible(int flags) {
        return (flags & VISIBLE) != 0 && (flags & AccessFlag.SYNTHETIC) == 0;
    }

    private static Declaration header(ClassFile type) {
        boolean isSealed = type.getAttribute("PermittedSubclasses") != null;
        return new Declaration(
                (type.getAccessFlags() & ~AccessFlag.SUPER) | (isSealed ? Declaration.SEALED : 0),
                type.getName(),
                "",
                Stream.concat(Stream.of(type.getSuperclass()), Stream.of(type.getInterfaces()))
                        .filter(parent -> !parent.contains(".internal."))
                        .toList(),
                generics(type.getAttribute(SignatureAttribute.tag)));
    }

    private Stream<Declaration> members(ClassFile type) throws IOException {
        String unpromised = hidesCanonicalConstructor(type) ? MethodInfo.nameInit + canonicalDescriptor(type) : "";
        Stream<Declaration> fields = type.getFields().stream()
                .map(field -> new Declaration(
                        field.getAccessFlags(),
                        field.getName(),
                        field.getDescriptor(),
                        List.of(),
                        generics(field.getAttribute(SignatureAttribute.tag))));
        Stream<Declaration> methods = type.getMethods().stream()
                .filter(method -> !unpromised.equals(method.getName() + method.getDescriptor()))
                .map(method -> new Declaration(
                        method.getAccessFlags(),
                        method.getName(),
                        method.getDescriptor(),
                        method.getExceptionsAttribute() == null
                                ? List.of()
                                : List.of(method.getExceptionsAttribute().getExceptions()),
                        generics(method.getAttribute(SignatureAttribute.tag))));
        return Stream.concat(fields, methods)
                .filter(member -> isVisible(member.flags()) && !member.line().contains("/internal/"))
                .sorted(Comparator.comparing(Declaration::name).thenComparing(Declaration::descriptor));
    }

    /** A record that has a builder or factory methods, or whose source says that only the library makes it. */
    private boolean hidesCanonicalConstructor(ClassFile type) throws IOException {
        if (!type.getSuperclass().equals(Record.class.getName())) {
            return false;
        }
        String path = type.getName().replace('.', '/');
        Path source = module.resolve("src/main/java/" + path.replaceFirst("\\$.*", "") + ".java");
        return LIBRARY_MADE.matcher(Files.readString(source)).find()
                || type.getMethods().stream()
                        .filter(method -> isVisible(method.getAccessFlags())
                                && (method.getAccessFlags() & AccessFlag.STATIC) != 0)
                        .map(MethodInfo::getDescriptor)
                        .anyMatch(made -> made.endsWith(")L" + path + ";") || made.endsWith(")L" + path + "$Builder;"));
    }

    private static String canonicalDescriptor(ClassFile type) {
        return type.getFields().stream()
                .filter(field -> (field.getAccessFlags() & AccessFlag.STATIC) == 0)
                .map(field -> field.getDescriptor())
                .collect(joining("", "(", ")V"));
    }

    private static String generics(AttributeInfo attribute) {
        return attribute instanceof SignatureAttribute signature ? signature.getSignature() : "";
    }
}
