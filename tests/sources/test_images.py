import io

import pytest
from PIL import Image, ImageCms, ImageOps, PngImagePlugin

from tests.finding import find

PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def photograph(format, **options):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x013B: "SECRET author"})
    exif.get_ifd(0x8825)[0x001B] = b"SECRET place"
    text = PngImagePlugin.PngInfo()
    text.add_text("Author", "SECRET")
    text.add_itxt("Comment", "hidden words", zip=True)
    extras = {"exif": exif, "xmp": b"<x>SECRET</x>", "comment": "SECRET", "pnginfo": text}
    picture = Image.effect_mandelbrot((60, 40), (-2, -1, 1, 1), 50).convert("RGB")
    picture.save(content := io.BytesIO(), format, icc_profile=PROFILE, **extras, **options)
    return content.getvalue() + b"SECRET video"


@pytest.mark.parametrize(
    ("format", "options"),
    [
        ("PNG", {}),
        ("JPEG", {}),
        ("JPEG", {"progressive": True, "restart_marker_blocks": 1}),
        ("MPO", {"save_all": True, "append_images": [Image.new("RGB", (9, 9))]}),
        ("WEBP", {}),
        ("WEBP", {"lossless": True}),
    ],
)
def test_an_original_keeps_only_its_pixels_orientation_and_colours(tmp_path, format, options):
    original = photograph(format, **options)
    (source,), _ = find(tmp_path, {"a.md": "A photo.", "a.png": original})
    assert b"SECRET" not in source.image.content
    before, after = (Image.open(io.BytesIO(each)) for each in (original, source.image.content))
    assert dict(after.getexif()) == {0x0112: 6}
    assert (after.info["icc_profile"], getattr(after, "n_frames", 1)) == (PROFILE, 1)
    assert not getattr(after, "text", None)
    assert ImageOps.exif_transpose(after).tobytes() == ImageOps.exif_transpose(before).tobytes()


@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP"])
def test_a_damaged_image_costs_no_figure(tmp_path, format):
    whole = photograph(format)
    cuts = range(0, len(whole), 37)
    damaged = [whole[:at] for at in cuts] + [
        whole[:at] + b"\xff" * 4 + whole[at + 4 :] for at in cuts
    ]
    files = {f"{n}.png": content for n, content in enumerate(damaged)}
    found = find(tmp_path, files | {f"{n}.md": "A photo." for n in range(len(damaged))})
    assert len(found.sources) == len(damaged)
