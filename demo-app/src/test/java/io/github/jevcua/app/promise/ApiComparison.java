package io.github.jevcua.app.promise;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.model.JApiChangeStatus;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javassist.bytecode.AccessFlag;
import javassist.bytecode.AttributeInfo;
import javassist.bytecode.ClassFile;
import javassist.bytecode.ConstPool;
import javassist.bytecode.ExceptionsAttribute;
import javassist.bytecode.FieldInfo;
import javassist.bytecode.MethodInfo;
import javassist.bytecode.SignatureAttribute;

/** Has japicmp compare two listings. It reads jars, so each listing becomes a jar of classes with no code. */
final class ApiComparison {
    private ApiComparison() {}

    /** Each change that would stop a user's code from compiling or linking. */
    static List<String> breaks(List<Declaration> before, List<Declaration> after, Path scratch) throws IOException {
        File older = jar(before, scratch.resolve("before.jar"));
        File newer = jar(after, scratch.resolve("after.jar"));
        JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
        options.setClassPathMode(JarArchiveComparatorOptions.ClassPathMode.TWO_SEPARATE_CLASSPATHS);
        options.setOldClassPath(withLibraries(older));
        options.setNewClassPath(withLibraries(newer));
        List<JApiClass> types = new JarArchiveComparator(options)
                .compare(new JApiCmpArchive(older, "before"), new JApiCmpArchive(newer, "after"));
        return Stream.concat(
                        types.stream()
                                .filter(type -> type.getChangeStatus() != JApiChangeStatus.NEW)
                                .flatMap(ApiComparison::breaks),
                        newlySealed(before, after))
                .distinct()
                .toList();
    }

    private static Stream<String> breaks(JApiClass type) {
        String name = type.getFullyQualifiedName();
        return Stream.of(
                        breaks(name, type),
                        breaks(name, type.getSuperclass()),
                        type.getInterfaces().stream().flatMap(parent -> breaks(name, parent)),
                        type.getConstructors().stream().flatMap(made -> breaks(name + ".<init>", made)),
                        type.getMethods().stream().flatMap(method -> breaks(name + "." + method.getName(), method)),
                        type.getFields().stream().flatMap(field -> breaks(name + "." + field.getName(), field)))
                .flatMap(found -> found);
    }

    private static Stream<String> breaks(String name, JApiCompatibility part) {
        List<String> kinds = part.getCompatibilityChanges().stream()
                .filter(change -> !change.isBinaryCompatible() || !change.isSourceCompatible())
                .map(change -> change.getType().name())
                .toList();
        boolean isCompatible = part.isBinaryCompatible() && part.isSourceCompatible();
        return isCompatible ? Stream.empty() : Stream.of(name + (kinds.isEmpty() ? "" : " " + kinds));
    }

    /** japicmp does not know sealed types. */
    private static Stream<String> newlySealed(List<Declaration> before, List<Declaration> after) {
        Set<String> open = before.stream()
                .filter(type -> type.isType() && !type.has(Declaration.SEALED | AccessFlag.FINAL))
                .map(Declaration::name)
                .collect(Collectors.toSet());
        return after.stream()
                .filter(type -> type.has(Declaration.SEALED) && open.contains(type.name()))
                .map(type -> type.name() + " [CLASS_NOW_SEALED]");
    }

    private static List<String> withLibraries(File jar) {
        return Stream.concat(
                        Stream.of(jar.getPath()),
                        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                                .filter(entry -> entry.endsWith(".jar")))
                .toList();
    }

    private static File jar(List<Declaration> listing, Path file) throws IOException {
        List<ClassFile> types = new ArrayList<>();
        for (Declaration declared : listing) {
            if (declared.isType()) {
                types.add(type(declared));
            } else {
                addMember(types.get(types.size() - 1), declared);
            }
        }
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(file))) {
            for (ClassFile type : types) {
                jar.putNextEntry(new JarEntry(type.getName().replace('.', '/') + ".class"));
                type.write(new DataOutputStream(jar));
            }
        }
        return file.toFile();
    }

    private static ClassFile type(Declaration declared) {
        List<String> parents = declared.related();
        ClassFile type = new ClassFile(declared.has(AccessFlag.INTERFACE), declared.name(), parents.get(0));
        type.setAccessFlags(declared.flags() & ~Declaration.SEALED);
        parents.stream().skip(1).forEach(type::addInterface);
        generics(declared, type.getConstPool()).forEach(type::addAttribute);
        return type;
    }

    private static void addMember(ClassFile type, Declaration declared) {
        ConstPool pool = type.getConstPool();
        if (declared.descriptor().startsWith("(")) {
            MethodInfo method = new MethodInfo(pool, declared.name(), declared.descriptor());
            method.setAccessFlags(declared.flags());
            ExceptionsAttribute thrown = new ExceptionsAttribute(pool);
            thrown.setExceptions(declared.related().toArray(String[]::new));
            method.setExceptionsAttribute(thrown);
            generics(declared, pool).forEach(method::addAttribute);
            type.addMethod2(method);
        } else {
            FieldInfo field = new FieldInfo(pool, declared.name(), declared.descriptor());
            field.setAccessFlags(declared.flags());
            generics(declared, pool).forEach(field::addAttribute);
            type.addField2(field);
        }
    }

    private static List<AttributeInfo> generics(Declaration declared, ConstPool pool) {
        return declared.generics().isEmpty() ? List.of() : List.of(new SignatureAttribute(pool, declared.generics()));
    }
}
