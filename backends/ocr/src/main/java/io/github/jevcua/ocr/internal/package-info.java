/** Text read from pixels, for apps that draw their own controls. */
@NullMarked
package io.github.jevcua.ocr.internal;

import org.jspecify.annotations.NullMarked;
