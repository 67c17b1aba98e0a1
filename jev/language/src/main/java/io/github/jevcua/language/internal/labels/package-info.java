/** Finding a control by its label as it is written, in any language, and by the text near it. */
@NullMarked
package io.github.jevcua.language.internal.labels;

import org.jspecify.annotations.NullMarked;
