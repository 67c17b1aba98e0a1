package io.github.jevcua.core.internal;

import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;

/** Attributes that let only the owner read a new file. On Windows there are none: a user's profile is private already. */
public final class PrivateFiles {
    private PrivateFiles() {}

    public static FileAttribute<?>[] file(Path path) {
        return attributes(path, "rw-------");
    }

    public static FileAttribute<?>[] folder(Path path) {
        return attributes(path, "rwx------");
    }

    public static boolean isPosix(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    private static FileAttribute<?>[] attributes(Path path, String permissions) {
        return isPosix(path)
                ? new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions))
                }
                : new FileAttribute<?>[0];
    }
}
