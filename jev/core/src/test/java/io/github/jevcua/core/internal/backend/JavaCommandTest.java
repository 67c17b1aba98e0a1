package io.github.jevcua.core.internal.backend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JavaCommandTest {
    @TempDir
    Path folder;

    @BeforeEach
    void install() throws IOException {
        folder = folder.toRealPath();
        Files.createFile(
                Files.createDirectories(folder.resolve("classes/com/acme")).resolve("Tool.class"));
        for (String name : List.of("app", "base")) {
            try (ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(
                    Files.createDirectories(folder.resolve("lib")).resolve(name + ".jar")))) {
                jar.putNextEntry(new ZipEntry(name.equals("app") ? "com/acme/Main.class" : "org/Base.class"));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "-Xmx1g -jar lib/app.jar -cp other, app.jar, lib/app.jar",
        "-cp lib/base.jar:lib/app.jar com.acme.Main -jar lib/base.jar, com.acme.Main, lib/app.jar",
        "--add-opens a/b=c -classpath lib/* com.acme.Main, com.acme.Main, lib/app.jar",
        "-cp lib/app.jar:classes com.acme.Tool, com.acme.Tool, classes/com/acme/Tool.class",
        "-p lib -m acme/com.acme.Main, acme/com.acme.Main,",
        "-jar //server/share/app.jar, app.jar,"
    })
    void should_find_the_jar_or_main_class(String arguments, String name, String file) {
        assertThat(JavaCommand.parse(
                        List.of(arguments.replace(":", File.pathSeparator).split(" ")), folder))
                .contains(new JavaCommand(name, Optional.ofNullable(file).map(folder::resolve)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"-version", "@arguments com.acme.Main", "Main.java", "-cp", "-jar"})
    void should_find_none_where_the_command_does_not_tell(String arguments) {
        assertThat(JavaCommand.parse(List.of(arguments.split(" ")), folder)).isEmpty();
    }
}
