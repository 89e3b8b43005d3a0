#include "hollow/io/jpeg_file.hpp"

#include <turbojpeg.h>

#include <memory>
#include <stdexcept>

namespace hollow {

std::string jpeg_of(const Canvas& canvas) {
  constexpr int kQuality = 88;
  const std::unique_ptr<void, decltype(&tjDestroy)> encoder(tjInitCompress(), tjDestroy);
  unsigned char* bytes = nullptr;
  unsigned long size = 0;
  const int status = tjCompress2(encoder.get(), &canvas.at(0, 0).red, canvas.width(), 0,
                                 canvas.height(), TJPF_RGB, &bytes, &size, TJSAMP_444, kQuality, 0);
  const std::unique_ptr<unsigned char, decltype(&tjFree)> owned(bytes, tjFree);
  if (status != 0)
    throw std::runtime_error(std::string("cannot encode the picture: ") +
                             tjGetErrorStr2(encoder.get()));
  return {reinterpret_cast<const char*>(bytes), size};
}

}  // namespace hollow
