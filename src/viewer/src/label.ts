import { CanvasTexture, Sprite, SpriteMaterial, SRGBColorSpace } from "three";

/** One line of text that faces the eye. It is drawn on a canvas, so it is never taken for markup. */
export class Label extends Sprite {
  private text = "";

  /** `height` is in metres. */
  constructor(private readonly height: number) {
    super(new SpriteMaterial({ fog: false, toneMapped: false, depthWrite: false }));
    this.visible = false;
  }

  say(text: string): void {
    this.visible = text !== "";
    const context = text === this.text ? null : document.createElement("canvas").getContext("2d");
    if (!context) return;
    this.text = text;
    const font = "40px system-ui, sans-serif";
    const { canvas } = context;
    context.font = font;
    canvas.width = Math.min(context.measureText(text).width + 40, 2048);
    canvas.height = 64;
    context.fillStyle = "#14181dd0";
    context.roundRect(0, 0, canvas.width, canvas.height, 20);
    context.fill();
    Object.assign(context, {
      font,
      fillStyle: "#fff",
      textAlign: "center",
      textBaseline: "middle",
    });
    context.fillText(text, canvas.width / 2, 34, canvas.width - 30);
    this.material.map?.dispose();
    this.material.map = new CanvasTexture(canvas);
    this.material.map.colorSpace = SRGBColorSpace;
    this.material.needsUpdate = true;
    this.scale.set((this.height * canvas.width) / canvas.height, this.height, 1);
  }

  discard(): void {
    this.removeFromParent();
    this.material.map?.dispose();
    this.material.dispose();
  }
}
