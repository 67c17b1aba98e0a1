package io.github.jevcua.uia.internal.com;

import com.sun.jna.Pointer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.UUID;

/** The GUIDs in use, under their names in the SDK. */
public enum Guid {
    IID_IUnknown("00000000-0000-0000-c000-000000000046"),
    CLSID_CUIAutomation8("e22ad333-b25f-460c-83d0-0581107395c9"),
    IID_IUIAutomation2("34723aff-0c9d-49d0-9896-7ab52df8cd8a"),
    IID_IUIAutomationEventHandler("146c3c17-f12e-4e22-8c27-f894b9b79c69"),
    IID_IUIAutomationPropertyChangedEventHandler("40cd37d4-c756-4b0c-8c6f-bddfeeb13b50"),
    IID_IUIAutomationStructureChangedEventHandler("e81d1b4e-11c5-42f8-9754-e7036c79f054"),
    IID_IUIAutomationInvokePattern("fb377fbe-8ea6-46d5-9c73-6499642d3059"),
    IID_IUIAutomationSelectionPattern("5ed5202e-b2ac-47a6-b638-4b0bf140d78e"),
    IID_IUIAutomationValuePattern("a94cd8b1-0844-4cd6-9d2d-640537ab39e9"),
    IID_IUIAutomationRangeValuePattern("59213f4f-7346-49e5-b120-80555987a148"),
    IID_IUIAutomationScrollPattern("88f4d42a-e881-459d-a77c-73bbbb7e02dc"),
    IID_IUIAutomationExpandCollapsePattern("619be086-1f4e-4ee4-bafa-210128738730"),
    IID_IUIAutomationSelectionItemPattern("a8efa66a-0fda-421a-9194-38021f3578ea"),
    IID_IUIAutomationTextPattern("32eba289-3583-42c9-9c59-3b6d9a1e9b6a"),
    IID_IUIAutomationTogglePattern("94cf8058-9b8d-4ab9-8bfd-4cd0a33c8c70"),
    IID_IUIAutomationScrollItemPattern("b488300f-d015-4f19-9c29-bb595e3645ef"),
    IID_IUIAutomationItemContainerPattern("c690fdb2-27a8-423c-812d-429773c9084e"),
    IID_IUIAutomationVirtualizedItemPattern("6ba3d7a6-04cf-4f11-8793-a8d1cde9969f"),
    FOLDERID_AppsFolder("1e87508d-89c2-42f0-8a7e-645a0f50ca58"),
    BHID_EnumItems("94f60519-2850-4924-aa5a-d15e84868039"),
    IID_IShellItem("43826d1e-e718-42ee-bc55-a1e261c37bfe"),
    IID_IShellItem2("7e9fb0d3-919f-4307-ab2e-9b1860310c93"),
    IID_IEnumShellItems("70629033-e363-4a28-a567-0db78006e6d7"),
    IID_IPropertyStore("886d8eeb-8cf2-4446-8d02-cdba1dbdcf99");

    private static final int SIZE = 16;

    private final UUID value;

    Guid(String text) {
        value = UUID.fromString(text);
    }

    /** As it lies in memory: the first three groups are little-endian. */
    public byte[] bytes() {
        long high = value.getMostSignificantBits();
        return ByteBuffer.allocate(SIZE)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt((int) (high >> 32))
                .putShort((short) (high >> 16))
                .putShort((short) high)
                .order(ByteOrder.BIG_ENDIAN)
                .putLong(value.getLeastSignificantBits())
                .array();
    }

    boolean isAt(Pointer address) {
        return Arrays.equals(bytes(), address.getByteArray(0, SIZE));
    }
}
